//! Trunk's post-build hook: strips what the first load doesn't need, and tells the
//! service worker which files make up this release, and the page's policy which inline script to allow.
//!
//! It is written in Rust so that plain `trunk serve` needs no shell.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
const DECLARATION: &str = "const RELEASE = ";

/// The text before and after each part of the page that is read or filled in.
type Field = (&'static str, &'static str);
const STAMP: Field = ("data-release=\"", "\"");
const INLINE_SCRIPT: Field = ("<script>", "</script>");
const ALLOWED_SCRIPT: Field = ("'sha256-", "'");
const IMPORT: &[u8] = b"__wbg_";
const HASH_DIGITS: usize = 16;
const COMMENTS: [Field; 3] = [("/*", "*/"), ("<!--", "-->"), ("//", "\n")];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("set TRUNK_STAGING_DIR")?);
    strip_first_load(&site)?;
    let page = fill(&fs::read_to_string(site.join(PAGE))?, STAMP, "")?;
    let [_, script, _] = split(&page, INLINE_SCRIPT)?;
    let mut page = fill(&page, ALLOWED_SCRIPT, &BASE64_STANDARD.encode(Sha256::digest(script)))?;
    let worker = fs::read_to_string(site.join(SERVICE_WORKER))?;
    let worker: String =
        worker.split_inclusive('\n').filter(|line| !line.starts_with(DECLARATION)).collect();

    let mut files = hash_files(&site)?;
    let version = hash(format!("{page}{worker}{files:?}"));
    if page.contains("__TRUNK_ADDRESS__") {
        // Trunk is reloading on change. Its inline script needs the policy off.
        page = page.replace("Content-Security-Policy", "development");
        files.clear();
    } else {
        // Hosts add things to pages, so the page is known by its stamp and not by a hash.
        files.insert(PAGE.into(), version.clone());
    }

    let release = json!({ "version": version, "files": files });
    fs::write(site.join(PAGE), fill(&page, STAMP, &version)?)?;
    fs::write(site.join(SERVICE_WORKER), format!("{DECLARATION}{release};\n{worker}"))?;
    Ok(())
}

fn strip_first_load(site: &Path) -> Result<()> {
    for entry in fs::read_dir(site)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let name = name.to_string_lossy();
        if name == PAGE || name == "boot.js" || (name.starts_with("app-") && name.ends_with(".js"))
        {
            // Trunk puts a stylesheet's first line right after its tag.
            let text = fs::read_to_string(&path)?.replace("<style>", "<style>\n");
            fs::write(&path, stripped(&text))?;
        }
        if let Some(stem) = name.strip_suffix("_bg.wasm").filter(|stem| stem.starts_with("app-")) {
            number_imports([&path, &site.join(format!("{stem}.js"))])?;
        }
    }
    Ok(())
}

/// wasm-bindgen gives each import a long name that ends in a hash, which doesn't compress. A number of
/// the same length tells the names apart as well, and leaves every offset in the wasm as it is.
fn number_imports(files: [&Path; 2]) -> Result<()> {
    let mut numbers: BTreeMap<Vec<u8>, usize> = BTreeMap::new();
    for path in files {
        let mut bytes = fs::read(path)?;
        for word in bytes.split_mut(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_') {
            // In the wasm, the bytes before a name may look like letters.
            let Some(start) = word.windows(IMPORT.len()).position(|it| it == IMPORT) else {
                continue;
            };
            let name = &mut word[start + IMPORT.len()..];
            let Some((stem, hash)) = name.split_last_chunk::<HASH_DIGITS>() else { continue };
            if stem.ends_with(b"_") && hash.iter().all(u8::is_ascii_hexdigit) {
                // Names of different lengths may share a number, which keeps the numbers short.
                let next = numbers.keys().filter(|other| other.len() == name.len()).count();
                let (number, width) = (*numbers.entry(name.to_vec()).or_insert(next), name.len());
                name.copy_from_slice(format!("{number:0width$}").as_bytes());
            }
        }
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Only a comment that begins its line goes, as any other could be part of a string.
fn stripped(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text.trim_start());
    while !rest.is_empty() {
        let comment = COMMENTS.into_iter().find(|(opening, _)| rest.starts_with(opening));
        let end = comment.map_or("\n", |(_, closing)| closing);
        let (line, after) = rest.split_once(end).unwrap_or((rest, ""));
        if comment.is_none() {
            // A break after these may end a comment, but no string or sentence of ours has one.
            let runs_on = line.ends_with([';', '{']) && !line.contains("//");
            kept.extend([line, if runs_on { "" } else { "\n" }]);
        }
        rest = after.trim_start();
    }
    kept
}

fn hash_files(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_str().filter(|name| is_loaded_by_page(name)) {
            files.insert(name.into(), hash(fs::read(entry.path())?));
        }
    }
    Ok(files)
}

/// Anything else, such as `_headers` or `CNAME`, is meant for the host, which may not serve it.
fn is_loaded_by_page(name: &str) -> bool {
    let is_asset = [".css", ".js", ".png", ".svg", ".wasm"].iter().any(|end| name.ends_with(end));
    let is_private = name.starts_with(['.', '_']);
    name == "manifest.json" || (is_asset && !is_private && name != SERVICE_WORKER)
}

fn hash(bytes: impl AsRef<[u8]>) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// What comes before the field, its value, and what comes after it.
fn split(page: &str, (opening, closing): Field) -> Result<[&str; 3]> {
    let missing = || format!("the page has no {opening}…{closing}");
    let (before, rest) = page.split_once(opening).ok_or_else(missing)?;
    let (value, after) = rest.split_once(closing).ok_or_else(missing)?;
    Ok([before, value, after])
}

fn fill(page: &str, field @ (opening, closing): Field, value: &str) -> Result<String> {
    let [before, _, after] = split(page, field)?;
    Ok([before, opening, value, closing, after].concat())
}
