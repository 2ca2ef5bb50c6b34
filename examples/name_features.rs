//! Prints the name candidates of standard input with their features. `tools/names/fit.py` runs it.
//!
//! Usage: `name_features WEIGHTS.tsv < book.txt`

use zhcount::analysis::names::training_table;
use zhcount::{Counter, Inputs, Lexicon, Settings};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let weights = std::fs::read_to_string(std::env::args().nth(1).ok_or("name the weights file")?)?;
    let counter = Counter::new(Lexicon::new(), Settings { no_hmm: true, ..Settings::default() });
    print!("{}", counter.analyze(Inputs::reader("-", std::io::stdin()), training_table(&weights))?.result);
    Ok(())
}
