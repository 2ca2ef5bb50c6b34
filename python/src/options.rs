//! Options, which arrive as JSON.

use serde::de::DeserializeOwned;
use zhcount::render::Lang;
use zhcount::{Error, Result};

pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    // By way of a value, so that the message has no position in a text that the user never saw.
    serde_json::from_str(json).and_then(serde_json::from_value).map_err(|error| Error::Usage(error.to_string().into()))
}

pub fn lang(json: &str) -> Result<Lang> {
    Ok(parse::<Option<Lang>>(json)?.unwrap_or_else(Lang::from_locale))
}
