//! A row, a JSON record or a string is one unit, however many cells and lines it has.

mod common;

use common::Folder;
use proptest::prelude::*;
use zhcount::analysis::keywords::KeywordOptions;
use zhcount::analysis::network::NetworkOptions;
use zhcount::{Counter, Inputs};

fn linking() -> NetworkOptions {
    NetworkOptions { terms: vec!["外观".into(), "物流".into()], ..NetworkOptions::default() }
}

#[test]
fn cells_and_lines_of_a_row_are_one_document() {
    let folder = Folder::new()
        .with("a.csv", "标题,正文\n外观好看,\"很满意\n物流很快\"\n外观一般,还行\n")
        .with("a.jsonl", "{\"标题\":\"外观好看\",\"正文\":\"很满意\\n物流很快\"}\n{\"标题\":\"外观一般\"}\n");
    for file in ["a.csv", "a.jsonl"] {
        let source = format!("{file} --column 标题 --column 正文");
        assert_eq!(folder.json(&format!("keywords {source}"))["documents"], 2);
        let network = format!("network {source} --term 外观 --term 物流");
        assert_eq!(folder.json(&network)["edges"][0]["weight"], 1);
        assert!(folder.json(&format!("{network} --per sentence"))["edges"][0].is_null());
    }
}

#[test]
fn a_lone_text_has_a_record_for_each_paragraph() {
    let text = "外观和物流\n物流和外观";
    let weight = |inputs| Counter::default().network(inputs, &linking()).unwrap().edges[0].weight;
    assert_eq!((weight(Inputs::text(text)), weight(Inputs::texts([text]))), (2, 1));
}

proptest! {
    #![proptest_config(common::seeded(40))]

    #[test]
    fn a_record_counts_once_in_any_batch(lines in prop::collection::vec(0..30usize, 1..9), batch in 1..90usize) {
        let texts = || Inputs::texts(lines.iter().map(|&lines| format!("外观{}物流", "\n好看".repeat(lines) + "\n")));
        let counter = Counter::default().with_threads(3).with_batch_size(batch);
        prop_assert_eq!(counter.network(texts(), &linking()).unwrap().edges[0].weight, lines.len() as u64);
        prop_assert_eq!(counter.keywords(texts(), &KeywordOptions::default()).unwrap().documents, lines.len() as u64);
    }
}
