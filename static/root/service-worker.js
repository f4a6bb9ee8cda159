// Serves whole releases from caches: this one to a page that loads, and to a page that is already
// open the one that it started with. So an upgrade never needs a reload.
//
// scripts/seal.rs puts RELEASE in front of this file: a version, and each file's hash. A
// development build lists no files, and so is never cached.

const PREFIX = `peg-triangle ${registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = "index.html";
// Plain HTTP gets a service worker only on loopback, where one project follows another on a port.
const ON_SHARED_PORT = registration.scope === `http://${location.host}/`;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(retireOtherReleases(event.source, event.data)));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));

async function install() {
  const files = await Promise.all(Object.entries(RELEASE.files).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  skipWaiting();
}

/** Refuses a file of any other release, which leaves the old release in place until the next try. */
async function download([name, expected]) {
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.clone().blob();
  const matches = name === PAGE ? (await body.text()).includes(expected) : (await sha256(body)) === expected;
  if (!matches) throw new Error(`${name} is not the file of this release`);
  return [name, response];
}

/** @param {Blob} body */
async function sha256(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Does so only if no tab is open but the one that has just started.
 * @param {Client} tab
 * @param {string} wasm The address of that tab's wasm.
 */
async function retireOtherReleases(tab, wasm) {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== tab.id && `${url}/`.startsWith(registration.scope))) return;
  // One of the other caches may be that of a newer release, which is about to take over.
  const isCurrent = ((await cacheNamedBy(wasm)) ?? CACHE) === CACHE;
  if (isCurrent && !registration.installing && !registration.waiting) await drop(await otherCaches());
}

/** @param {Request} request */
async function respond(request) {
  const named = await cacheNamedBy(request.url).catch(() => null);
  if (ON_SHARED_PORT && !named && (await isReplaced())) return giveUpPort(request);
  const cached = await findCached(request.url, named ?? CACHE).catch(() => null);
  // A copy forgets where it came from: a redirect would fail a navigation, and a worker would lose its query.
  return cached ? new Response(cached.body, cached) : fetch(request);
}

/** @param {string} url @param {string} cacheName */
async function findCached(url, cacheName) {
  const isFolder = url.split(/[?#]/)[0] === registration.scope;
  return caches.match(isFolder ? PAGE : url, { cacheName, ignoreSearch: true, ignoreVary: true });
}

/** A page's script and wasm have its hash in their names, and its worker's files in their queries. */
async function cacheNamedBy(url) {
  const app = url.match(/(app-[\da-f]+)(\.js|_bg\.wasm)$/)?.[1];
  for (const cacheName of app ? [CACHE, ...(await otherCaches())] : []) {
    if (await caches.match(`${app}.js`, { cacheName, ignoreVary: true })) return cacheName;
  }
  return null;
}

/** Whether a server answers here with another project, or another build of this one. */
async function isReplaced() {
  const response = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  return response && !(await response.text()).includes(RELEASE.version);
}

/** @param {Request} request */
async function giveUpPort(request) {
  // A tab that is still open needs this worker and its files, so until then it only stands aside.
  if (!(await clients.matchAll()).length) {
    await registration.unregister();
    await drop([CACHE, ...(await otherCaches())]);
  }
  // The browser's own cache may hold our page too.
  return fetch(request, { cache: "reload" });
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** @param {string[]} names */
function drop(names) {
  return Promise.all(names.map((name) => caches.delete(name)));
}
