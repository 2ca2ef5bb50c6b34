use serde_json::{Value, json};
use zhcount::{Counter, Inputs, Notice, Remark, Result, Rows, Settings};

use crate::common::Folder;
use crate::fixtures::{columns, file, read, texts};

/// The `t` of each row of `table` that meets the conditions, run together.
fn chosen(name: &str, table: &str, conditions: &[&str]) -> Result<String> {
    let settings = Settings { conditions: conditions.iter().map(|&it| it.to_owned()).collect(), ..columns(&["t"]) };
    Ok(read(file(name, table), settings)?.into_iter().map(|(text, _)| text).collect())
}

fn titles(trend: &Value) -> Vec<&str> {
    trend["sections"].as_array().unwrap().iter().map(|section| section["title"].as_str().unwrap()).collect()
}

#[test]
fn conditions_compare_numbers_dates_and_text_as_such() {
    let csv = "t,n,d,s\na,2,2021-08-17 23:00,東店\nb,10,1629216000,西店\nc,1.1万,2021/9/1,Shop\nd,,NaN,\n";
    let jsonl = r#"{"t":"a","n":2,"d":"2021-08-17 23:00","s":"東店"}
        {"t":"b","n":10,"d":1629216000,"s":"西店"}
        {"s":"Shop","t":"c","n":"11,000","d":"2021/9/1"}
        {"t":"d","n":null}"#;
    for (conditions, expected) in [
        (&["n<=2"][..], "a"),
        (&["n ≥ 10"], "bc"),
        (&["n=11000"], "c"),
        (&["n!=2.0"], "bcd"),
        (&["n="], "d"),
        (&["d<=2021-08-17"], "a"),
        (&["d=2021年8月"], "ab"),
        (&["d>2021-08-17", "s~店"], "b"),
        (&["s=东店"], "a"),
        (&["s==shop"], "c"),
        (&["s!~店", "t!=d"], "c"),
    ] {
        assert_eq!(chosen("a.csv", csv, conditions).unwrap(), expected, "{conditions:?}");
        assert_eq!(chosen("a.jsonl", jsonl, conditions).unwrap(), expected, "{conditions:?}");
    }
    assert_eq!(
        chosen("a.csv", "t,id\na,4812625961814431001\nb,4812625961814431002\n", &["id=4812625961814431002"]).unwrap(),
        "b"
    );
}

#[test]
fn a_condition_that_cannot_be_judged_is_an_error() {
    let table = "t,n\na,5\nb,赞\n";
    let message = |name, conditions| chosen(name, table, conditions).unwrap_err().to_string();
    assert!(message("a.csv", &["n>1"]).starts_with("a.csv:3: \"赞\" is no number"));
    assert_eq!(chosen("a.csv", table, &["n>1", "n!=赞"]).unwrap(), "a");
    assert!(message("a.csv", &["n"]).contains("cannot read the condition"));
    assert!(message("a.csv", &["n>好"]).contains("compare with a number"));
    assert!(message("a.csv", &["m=1"]).contains("no column \"m\""));
    assert!(message("a.html", &["n=1"]).contains("leave `where` out"));
}

#[test]
fn the_column_settles_whether_the_day_or_the_month_comes_first() {
    for (telling, chosen_rows, first_row) in [("17/08/2021", "ac", [0, 1]), ("08/17/2021", "bc", [1, 0])] {
        let table = format!("t,d\na,03/08/2021\nb,08/03/2021\nc,{telling}\n");
        assert_eq!(chosen("a.csv", &table, &["d>=2021-08-01"]).unwrap(), chosen_rows);
        let trend = Folder::new().with("a.csv", table).json("trend a.csv --column t --by month:d --term a");
        assert_eq!(titles(&trend), ["2021-03", "2021-08"]);
        assert_eq!(trend["terms"][0]["counts"], json!(first_row));
    }
    for table in ["t,d\na,03/08/2021\n", "t,d\na,03/08/2021\nb,17/08/2021\nc,08/17/2021\n"] {
        let folder = Folder::new().with("a.csv", table);
        folder
            .run("a.csv --column t --where d>=2021-08-01")
            .assert_fails(1, "a.csv:2: \"03/08/2021\" may have the day");
        folder.run("trend a.csv --column t --by month:d").assert_fails(1, "a.csv:2: \"03/08/2021\" may have the day");
        assert_eq!(titles(&folder.json("trend a.csv --column t --by year:d")), ["2021"]);
    }
}

#[test]
fn moments_are_dated_in_china_unless_a_zone_is_named() {
    let folder = Folder::new().with("a.csv", "t,d\na,1629216000\nb,2021-08-17T16:00:00Z\n");
    assert_eq!(titles(&folder.json("trend a.csv --column t --by day:d")), ["2021-08-18"]);
    assert_eq!(titles(&folder.json("trend a.csv --column t --by day:d --timezone UTC")), ["2021-08-17"]);
    assert_eq!(folder.counts("a.csv --column t --where d=2021-08-17 --timezone +07:00").len(), 2);
    folder.run("a.csv --column t --timezone Mars").assert_fails(2, "offset from UTC");
}

#[test]
fn rows_that_are_left_out_are_counted_and_make_no_section() {
    let folder = Folder::new().with("a.csv", "店,分,t\n东,1,物流\n西,5,包装\n东,1, 物流\n南,1,\n北,1,\n");
    let options = "a.csv --column t --where 分<3 --dedupe";
    let run = folder.run(options);
    assert_eq!(
        run.stderr,
        "zhcount: a.csv: --where left out 1 of 5 rows\nzhcount: a.csv: --dedupe left out 1 repeat(s)\n"
    );
    let trend = folder.json(&format!("trend {options} --by column:店"));
    assert_eq!(titles(&trend), ["东", "南", "北"]);
    assert_eq!((&trend["terms"][0]["counts"], &trend["sources"][0]["rows"]), (&json!([1, 0, 0]), &json!(3)));
}

#[test]
fn repeats_are_left_out_across_files_and_kinds_of_record() {
    let long = "很长的一句。".repeat(20_000);
    let folder = Folder::new()
        .with("in/a.txt", format!("物流\n物流\n{long}\n{long}\n"))
        .with("in/b.jsonl", "{\"t\":\"物流\"}\n{\"t\":\"物流\\n包装\"}\n");
    let found = folder.counts("in --dedupe --split chars");
    assert_eq!((found["物"], found["包"], found["句"]), (2, 1, 20_000));
}

#[test]
fn a_notice_says_when_most_rows_are_repeats() {
    let percent = |different: usize| {
        let texts = Inputs::texts((0..100_000).map(|row| format!("评论{}", row % different)));
        let counter =
            Counter::new(Default::default(), Settings { split: zhcount::Split::Chars, ..Settings::default() });
        match counter.count(texts, &Rows::top(1)).unwrap().notices[..] {
            [Notice::File { remark: Remark::MostlyRepeats { percent }, .. }] => Some(percent),
            _ => None,
        }
    };
    assert_eq!((percent(5000), percent(60_000)), (Some(95), None));
    assert!(percent(30_000).is_some_and(|percent| percent.abs_diff(70) <= 2));
}

#[test]
fn a_stray_separator_loses_no_text_and_moves_no_cell() {
    for (name, separator) in [("a.tsv", "\t"), ("a.csv", ",")] {
        let table =
            "id|标题|分|t|店\n1|好|5|甲|东\n2|好|5|乙|丙|东\n3|很|好|5|丁|东\n4|好|5|戊|东|\n".replace('|', separator);
        assert_eq!(chosen(name, &table, &["店=东", "分=5"]).unwrap(), format!("甲乙{separator}丙丁戊"));
    }
}

#[test]
fn stray_quotes_that_happen_to_match_merge_no_rows_of_a_tsv() {
    assert_eq!(texts("a.tsv", "id\tt\t城\n1\t\"好吃\t上海\n2\t便宜\"\t广州\n", &["t"]), ["\"好吃", "便宜\""]);
    assert_eq!(texts("a.tsv", "id\tt\t城\n1\t\"好吃\n便宜\"\t广州\n", &["t"]), ["好吃", "便宜"]);
}

#[test]
fn json_as_python_writes_it() {
    let line = r#"{"t": "葡萄\ud83d \ude00\ud83d\ude00 \\ud83d"}"#;
    assert_eq!(texts("a.jsonl", line, &["t"]), ["葡萄\u{FFFD} \u{FFFD}😀 \\ud83d"]);
    let folder = Folder::new().with("a.jsonl", "{\"t\": \"葡萄\"}\n{\"分\": NaN, \"t\": \"葡萄\"}\n");
    folder.run("a.jsonl --column t").assert_fails(1, "a.jsonl:2: NaN");
}
