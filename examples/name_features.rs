//! Prints the examples in standard input from which `tools/names/fit.py` fits the model of names.
//!
//! Usage: `name_features STEP whole|sample CONTEXTS.tsv WEIGHTS.tsv < book.txt`
//!
//! It prints a line of JSON with the features' names and the rows, and then the values as little-endian `f32`.

use std::io::{self, Write};
use std::{env, fs};

use zhcount::analysis::names::training::{Examples, examples};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [step, setting, contexts, weights] = &arguments[..] else { return Err("give four arguments".into()) };
    let step = serde_json::from_value(step.as_str().into())?;
    let (contexts, weights) = (fs::read_to_string(contexts)?, fs::read_to_string(weights)?);
    let text = io::read_to_string(io::stdin())?;
    let Examples { features, rows, values } =
        examples(step, &Vec::from_iter(text.lines()), setting == "sample", &contexts, &weights);
    let mut out = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &(features, rows))?;
    writeln!(out)?;
    for value in values {
        out.write_all(&value.to_le_bytes())?;
    }
    Ok(out.flush()?)
}
