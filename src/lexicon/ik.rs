//! `IKAnalyzer.cfg.xml`: a Java properties file that names the lists. Its DTD is never fetched.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::input::read_list;

#[derive(Default)]
pub(super) struct Config {
    pub ext: Vec<PathBuf>,
    pub stop: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Properties {
    #[serde(default)]
    entry: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    #[serde(rename = "@key")]
    key: String,
    #[serde(rename = "$text", default)]
    value: String,
}

pub(super) fn read(path: &Path) -> Result<Config> {
    let text = read_list(path)?;
    let fail = |offset: usize, message: String| {
        let line = text.as_bytes().iter().take(offset).filter(|&&byte| byte == b'\n').count() as u64 + 1;
        Error::invalid(path.display(), line, message)
    };
    let mut parser = quick_xml::de::Deserializer::from_str(&text);
    let properties = Properties::deserialize(&mut parser).map_err(|error| {
        let offset = parser.get_ref().get_ref().buffer_position() as usize;
        fail(offset, format!("not an IKAnalyzer configuration: {error}"))
    })?;
    if !text.contains("<properties") {
        return Err(fail(0, "not an IKAnalyzer configuration: it has no <properties> element".to_owned()));
    }

    let folder = path.parent().unwrap_or(path);
    let mut config = Config::default();
    for Entry { key, value } in properties.entry.iter().filter(|entry| !entry.value.trim().is_empty()) {
        let offset = text.rfind(value.trim()).unwrap_or(0);
        let lists = match key.trim().to_lowercase().as_str() {
            "ext_dict" => &mut config.ext,
            "ext_stopwords" => &mut config.stop,
            "remote_ext_dict" | "remote_ext_stopwords" => {
                let local = key.trim().to_lowercase().replace("remote_", "");
                let advice = format!("download the list, name the copy under {local}, and remove this entry");
                return Err(fail(offset, format!("{key} is set, but zhcount fetches nothing; {advice}")));
            }
            _ => continue,
        };
        for name in value.split([';', '；']).map(str::trim).filter(|name| !name.is_empty()) {
            // IK reads from the class path, where a leading slash still means the configuration's folder.
            let beside = folder.join(name.replace('\\', "/").trim_start_matches('/'));
            let list = if beside.exists() { beside } else { folder.join(name) };
            if !list.exists() {
                return Err(fail(offset, format!("{key} names {}, which does not exist", list.display())));
            }
            lists.push(list);
        }
    }
    Ok(config)
}
