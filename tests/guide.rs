//! Runs the guide's commands, and holds it to what they print. `UPDATE_GUIDE=1 cargo test --test guide` rewrites it.

mod common;

use std::fs;

use common::{Folder, sample};

#[test]
fn the_guide_shows_what_its_commands_print() {
    let files = ["corpus/story.txt", "dicts/myext.dic", "dicts/mystopword.dic", "dicts/aliases.txt"];
    let folder = files.iter().fold(Folder::new(), |folder, name| folder.with(name, fs::read(sample(name)).unwrap()));
    let folder = folder.with("comments.csv", "date,shop,text\n2024-05-01,东店,物流很快\n2024-06-02,西店,物流太慢\n");
    let guide = fs::read_to_string(sample("docs/guide.md")).unwrap();
    let (mut actual, mut in_console, mut commands) = (String::new(), false, 0);
    for line in guide.lines() {
        if line.starts_with("```") {
            in_console = line == "```console";
        } else if in_console {
            if let Some(arguments) = line.strip_prefix("$ zhcount ") {
                actual += &format!("{line}\n{}", folder.run(arguments).output());
                commands += 1;
            }
            continue;
        }
        actual += &format!("{line}\n");
    }
    assert!(commands >= 10);
    if std::env::var_os("UPDATE_GUIDE").is_some() {
        return fs::write(sample("docs/guide.md"), actual).unwrap();
    }
    for (number, (shown, printed)) in (1..).zip(guide.lines().zip(actual.lines())) {
        assert_eq!(shown, printed, "docs/guide.md:{number}; UPDATE_GUIDE=1 rewrites it");
    }
    assert_eq!(guide.lines().count(), actual.lines().count());
}
