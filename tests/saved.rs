//! What a released version saved opens whole. Each folder of `tests/saved` was written by that version, from the
//! sample story.

mod common;

use std::fs;

use common::{Folder, sample, story};

fn released() -> impl Iterator<Item = Folder> {
    fs::read_dir(sample("tests/saved")).unwrap().map(|version| {
        let files = fs::read_dir(version.unwrap().path()).unwrap().map(Result::unwrap);
        files.fold(Folder::new().with("story.txt", story()), |folder, file| {
            folder.with(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap())
        })
    })
}

#[test]
fn a_saved_cast_and_a_saved_list_give_the_counts_that_they_gave() {
    for folder in released() {
        for (list, counts) in [("--alias cast.txt", "cast-counts.tsv"), ("--ext words.dic", "word-counts.tsv")] {
            assert_eq!(
                folder.counts(&format!("story.txt {list} --only-listed")),
                folder.counts(&format!("reduce {counts}"))
            );
        }
    }
}

#[test]
fn saved_counts_are_read_whole() {
    for folder in released() {
        assert_eq!(folder.run("reduce counts.tsv").output(), folder.read("counts.tsv"));
        assert_eq!(folder.run("reduce part-r-00000 --format hadoop").output(), folder.read("part-r-00000"));
    }
}
