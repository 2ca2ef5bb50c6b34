//! Counts the sample story under its lists: `cargo run --release --example count`

use zhcount::{Counter, Inputs, Lexicon, Rows, Settings};

fn main() -> zhcount::Result<()> {
    let mut lexicon = Lexicon::new();
    lexicon.load_ext("dicts/myext.dic")?.load_stop("dicts/mystopword.dic")?;
    let counter = Counter::new(lexicon, Settings::default());
    for row in &counter.count(Inputs::path("corpus/story.txt"), &Rows::top(20))?.terms {
        println!("{}\t{}", row.count, row.term);
    }
    Ok(())
}
