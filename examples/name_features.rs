//! Prints the name candidates of standard input with their features. `tools/names/fit.py` runs it.
//!
//! Usage: `name_features WEIGHTS.tsv < book.txt`

use zhcount::analysis::names::training_table;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let weights = std::fs::read_to_string(std::env::args().nth(1).ok_or("name the weights file")?)?;
    let text = std::io::read_to_string(std::io::stdin())?;
    print!("{}", training_table(&Vec::from_iter(text.lines()), &weights));
    Ok(())
}
