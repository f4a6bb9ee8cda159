// Serves one whole release from a cache. `scripts/seal` puts RELEASE in front of this file: a
// version, and each file's hash. A development build lists no files, and so is never cached.

const PREFIX = `peg-triangle ${registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

addEventListener("install", (event) => {
  // A file from any other release fails its hash, and the old release stays until the next try.
  const requests = Object.entries(RELEASE.files).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  skipWaiting();
});

addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
});

async function dropOtherReleases() {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(url, options).catch(() => null)) ?? fetch(request);
}
