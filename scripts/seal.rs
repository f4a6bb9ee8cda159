//! Trunk's post-build hook: tells the service worker which files make up this release.
//!
//! It is written in Rust so that plain `trunk serve` needs no shell.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::json;
use sha2::{Digest, Sha256};

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
const DECLARATION: &str = "const RELEASE = ";
const STAMP: &str = "data-release=\"";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("set TRUNK_STAGING_DIR")?);
    let mut page = stamp(&fs::read_to_string(site.join(PAGE))?, "")?;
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
    fs::write(site.join(PAGE), stamp(&page, &version)?)?;
    fs::write(site.join(SERVICE_WORKER), format!("{DECLARATION}{release};\n{worker}"))?;
    Ok(())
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

/// The page, with `version` as the value of its `data-release` attribute.
fn stamp(page: &str, version: &str) -> Result<String> {
    let (before, rest) = page.split_once(STAMP).ok_or("the page has no data-release")?;
    let (_, after) = rest.split_once('"').ok_or("the page's data-release has no end")?;
    Ok(format!("{before}{STAMP}{version}\"{after}"))
}
