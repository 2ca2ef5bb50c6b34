//! Runs the manual's worked examples, and holds it to what they print. `UPDATE_GUIDE=1 cargo test --test guide`
//! rewrites them.

mod common;

use std::fs;

use common::{Folder, sample};

#[test]
fn the_guide_shows_what_its_commands_print() {
    check("docs/guide.md");
}

#[test]
fn so_does_the_page_on_comments() {
    check("docs/comments.md");
}

#[test]
fn so_does_the_page_on_vocabulary() {
    check("docs/vocabulary.md");
}

#[test]
fn so_does_the_chinese_readme() {
    check("README.zh-CN.md");
}

fn check(page: &str) {
    let mut folder = Folder::new();
    for samples in ["corpus", "dicts"] {
        for file in fs::read_dir(sample(samples)).unwrap().map(Result::unwrap) {
            folder = folder.with(&format!("{samples}/{}", file.file_name().display()), fs::read(file.path()).unwrap());
        }
    }
    let shown = fs::read_to_string(sample(page)).unwrap();
    let (mut actual, mut in_console, mut commands) = (String::new(), false, 0);
    for line in shown.lines() {
        if line.starts_with("```") {
            in_console = line == "```console";
        } else if in_console {
            if let Some(arguments) = line.strip_prefix("$ zhcount ") {
                actual += &format!("{line}\n{}", folder.run(&arguments.replace('\'', "")).output());
                commands += 1;
            }
            continue;
        }
        actual += &format!("{line}\n");
    }
    assert!(commands >= 3);
    if std::env::var_os("UPDATE_GUIDE").is_some() {
        return fs::write(sample(page), actual).unwrap();
    }
    for (number, (shown, printed)) in (1..).zip(shown.lines().zip(actual.lines())) {
        assert_eq!(shown, printed, "{page}:{number}; UPDATE_GUIDE=1 rewrites it");
    }
    assert_eq!(shown.lines().count(), actual.lines().count());
}
