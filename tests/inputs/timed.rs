use zhcount::Settings;

use crate::common::Folder;
use crate::fixtures::{assert_refused, file, read};

/// Each passage after its seconds, which must be the same when the file has no name.
#[track_caller]
fn said(name: &str, contents: &str) -> Vec<String> {
    let [named, piped] = [name, "-"].map(|name| {
        let passages = read(file(name, contents), Settings::default()).unwrap().into_iter();
        passages
            .map(|(text, place)| format!("{} {text}", place.locator.unwrap().seconds().unwrap()))
            .collect::<Vec<_>>()
    });
    assert_eq!(named, piped);
    named
}

#[test]
fn cues_have_their_times() {
    let srt = "1\n01:02:03,500 --> 01:02:04,000\n葡萄\n1984\n\n2\n01:02:05,000 --> 01:02:06,000\n苹果\n";
    assert_eq!(said("a.srt", srt), ["3723.5 葡萄", "3723.5 1984", "3725 苹果"]);
    let folder = Folder::new().with("a.srt", srt);
    assert_eq!(folder.json("kwic a.srt --term 葡萄")["hits"][0]["time"], 3723.5);
    assert!(folder.run("kwic a.srt --term 葡萄").output().contains("1:02:03"));
}

#[test]
fn ass_is_its_dialogue() {
    let script = r"[Script Info]
        Title: 片名
        [V4 Styles]
        Format: Name, Fontname
        Style: Default,黑体
        [Events]
        Format: Marked, Start, End, Style, Text
        Comment: 0,0:00:00.00,0:00:01.00,Default,注释
        Dialogue: 0,0:00:01.50,0:00:03.00,Default,{\pos(1,2)}葡{\k20}萄,苹果\Na\hb
        Dialogue: 1,0:00:01.50,0:00:03.00,Default,{\blur3}葡萄,苹果\Na\hb
        Dialogue: 0,0:00:04.00,0:00:05.00,Default,{\p1}m 0 0 l 9 9{\p0}香蕉{译注}";
    assert_eq!(said("a.ass", script), ["1.5 葡萄,苹果", "1.5 a b", "4 香蕉"]);
    assert_refused("a.ssa", "[Events]\nDialogue: 0,0:00:01", &[], &["a.ssa:2:", "truncated"]);
}

#[test]
fn a_lyric_counts_each_time_that_it_is_sung() {
    let lyrics = "[ti:歌名]\n[offset:0]\n[00:12.30][01:00:5]晚风\n[00:16.80]<00:16.80>吹<00:17.00>过\n[00:20.00]\n";
    assert_eq!(said("a.lrc", lyrics), ["12.3 晚风", "60.5 晚风", "16.8 吹过"]);
}

#[test]
fn danmaku_are_the_comments_without_effects_or_scripts() {
    let xml = r#"<?xml version="1.0"?><i><chatserver>chat.example.com</chatserver><d p="1.5,1,25">葡萄&amp;苹果</d>
        <d p="2,7,25">[0,0,"1-1",4.5,"香蕉/n橘子",0]</d><d p="3,8,25">trace(1)</d><d p="4,1,25">Q&A</d></i>"#;
    assert_eq!(said("a.xml", xml), ["1.5 葡萄&苹果", "2 香蕉", "2 橘子", "4 Q&A"]);
    assert_refused("a.xml", xml.trim_end_matches("</i>"), &[], &["truncated"]);
    assert_refused("a.xml", "<project><i>斜体</i></project>", &[], &["markup"]);
}
