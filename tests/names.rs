//! Finding the cast and new words.

mod common;

use std::collections::BTreeSet;

use common::{Folder, counts, scenes, story};
use zhcount::analysis::names::{NameKind, NamesOptions};
use zhcount::{Counter, Inputs, Rows};

/// Each person's forms, sorted and joined by `=`.
fn cast(text: &str) -> BTreeSet<String> {
    let cast = Counter::default().names(Inputs::texts([text]), &Rows::all()).unwrap();
    let forms = |line: &str| line.split('\t').collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join("=");
    let list = cast.alias_list();
    let people = list.lines().take_while(|line| !line.contains("no people")).filter(|line| !line.starts_with('#'));
    people.map(forms).collect()
}

fn set(people: &[&str]) -> BTreeSet<String> {
    people.iter().map(|&person| person.to_owned()).collect()
}

/// A text in which each of `places` is mentioned as places are.
fn journeys(places: &[&str]) -> String {
    let sentences = [
        "他们到了#，天已经黑了。",
        "从#回来以后，大家都累了。",
        "#的街上很热闹。",
        "她在#住了三年。",
        "离开#那天下着雨。",
        "这条路通往#，要走两天。",
        "他生在#，说话带着口音。",
        "明年再去#看看。",
    ];
    places.iter().flat_map(|place| sentences.map(|sentence| sentence.replace('#', place) + "\n")).collect()
}

#[test]
fn names_of_every_kind_are_found() {
    let people = ["钱胜利", "欧阳晓月", "黑娃", "阿Q", "老李", "王夫人", "朱先生", "伊丽莎白", "渡边"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn titles_kin_words_and_places_are_no_people() {
    let text = scenes(&["赵明远", "父亲", "老太太", "将军", "众人", "乐华公司"])
        + &"他从北京来，在青石镇住下。青石镇的人都去北京。".repeat(5);
    assert_eq!(cast(&text), set(&["赵明远"]));
    assert_eq!(cast(&"用人单位应当依法建立规章制度，保障劳动者享有劳动权利。\n".repeat(20)), set(&[]));
    assert_eq!(cast(""), set(&[]));
}

#[test]
fn parts_of_a_name_are_merged() {
    let text = scenes(&["钱胜利", "胜利", "约翰·史密斯", "史密斯", "山田惠子", "山田"]);
    assert_eq!(cast(&text), set(&["胜利=钱胜利", "史密斯=约翰·史密斯", "山田=山田惠子"]));
}

#[test]
fn an_introduction_merges_a_courtesy_name() {
    let text = "此人姓沈名括，字存中。\n".to_owned() + &scenes(&["沈括", "存中"]);
    assert_eq!(cast(&text), set(&["存中=沈括"]));
}

#[test]
fn a_form_that_two_people_could_own_stays_apart() {
    let people = ["贾文轩", "甄文轩", "文轩", "周建国", "周建军", "周先生"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn a_wife_is_not_her_husband() {
    let people = ["周建国", "周太太", "祥林", "祥林嫂"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn a_father_is_not_his_daughter() {
    let people = ["周丽娟", "周小姐", "周先生", "周九公"];
    assert_eq!(cast(&scenes(&people)), set(&people));
}

#[test]
fn a_title_with_one_owner_is_merged() {
    assert_eq!(cast(&scenes(&["周建国", "周经理", "孙明远"])), set(&["周建国=周经理", "孙明远"]));
}

#[test]
fn a_verb_that_is_also_a_surname_makes_no_full_name() {
    assert_eq!(cast(&(scenes(&["武松", "孙明远"]).repeat(3) + "众人都来谢武松。")), set(&["孙明远", "武松"]));
}

#[test]
fn someone_who_only_ever_speaks_is_found() {
    assert_eq!(cast(&"赵明远说：“走吧。”李秀兰说：“好。”\n".repeat(6)), set(&["李秀兰", "赵明远"]));
}

#[test]
fn a_son_is_not_his_father() {
    let son = "周文山的儿子出门游玩，人称周公子。\n周公子到了县里，嫌饭菜不好。\n县令把周公子关了起来。\n周公子说：“我爹饶不了你。”\n";
    assert_eq!(
        cast(&(scenes(&["周文山", "赵德昌"]) + son + &scenes(&["赵德昌", "周文山"]))),
        set(&["周公子", "周文山", "赵德昌"])
    );
}

#[test]
fn relatives_and_namesakes_stay_apart() {
    for people in [
        ["奥雷连诺", "奥雷连诺第二", "乌苏娜"],
        ["司马相如", "蔺相如", "相如"],
        ["约翰·史密斯", "玛丽·史密斯", "赵明远"],
    ] {
        assert_eq!(cast(&scenes(&people)), set(&people));
    }
}

#[test]
fn a_dot_between_chinese_names_joins_nobody() {
    let text = "三 罗志远·许文秀\n".to_owned() + &scenes(&["罗志远", "许文秀"]);
    assert_eq!(cast(&text), set(&["罗志远", "许文秀"]));
}

#[test]
fn an_ordinary_word_is_no_cue() {
    let text = "赵明远，号令严明。\n众人都说赵明远，号令严明，不敢违抗。\n".to_owned() + &scenes(&["赵明远", "李秀兰"]);
    assert_eq!(cast(&text), set(&["李秀兰", "赵明远"]));
}

#[test]
fn a_foreign_name_is_one_however_its_parts_are_joined() {
    let text =
        [scenes(&["哈维。波顿", "罗恩"]), scenes(&["哈维", "罗恩"]), scenes(&["波顿", "罗恩"]), scenes(&["哈维波顿"])];
    assert_eq!(cast(&text.concat()), set(&["哈维=哈维。波顿=哈维波顿=波顿", "罗恩"]));
}

#[test]
fn a_lead_may_have_one_character_or_a_kin_term_for_a_name() {
    for people in [["乔", "梅格", "艾米"], ["三叔", "潘子", "赵明远"]] {
        assert_eq!(cast(&scenes(&people).repeat(2)), set(&people));
    }
}

#[test]
fn a_firm_is_neither_a_person_nor_a_mention_of_its_owner() {
    let firm =
        "田村电机今年又亏损了。\n银行不肯再贷款给田村电机。\n他被调到田村电机已经半年。\n田村电机的账目有问题。\n"
            .repeat(3);
    let folder = Folder::new().with("a.txt", scenes(&["田村", "山崎"]).repeat(2) + &firm);
    let people = counts([("田村", 20), ("山崎", 20)]);
    assert_eq!(folder.counts("names a.txt --save cast.txt"), people);
    assert_eq!(folder.counts("names a.txt --alias cast.txt"), people);
    assert_eq!(folder.counts("a.txt --alias cast.txt")["田村"], 20);
    assert_eq!(folder.counts("names a.txt --kind organization")["田村电机"], 12);
}

#[test]
fn a_doubtful_merge_is_suggested_and_easy_to_accept() {
    let text = scenes(&["周建国", "孙明远"])
        + "大家都说周老先生回来了，周建国这些年不容易。\n"
        + &scenes(&["周老先生", "孙明远"]);
    let folder = Folder::new().with("a.txt", text);
    let json = folder.json("names a.txt --save cast.txt");
    let [form, name, line] = ["form", "name", "line"].map(|field| json["suggestions"][0][field].as_str().unwrap());
    assert_eq!(set(&[form, name]), set(&["周建国", "周老先生"]));
    assert!(folder.read("a.txt").contains(line) && line.contains(form), "{line}");
    assert!(folder.run("names a.txt").output().contains(&format!("{form} = {name}  {line}")));

    assert_eq!(folder.counts("names a.txt --alias cast.txt"), folder.counts("names a.txt"));
    let accepted =
        folder.read("cast.txt").replace(&format!("# {name}\t{form}\n{form}\n"), &format!("{name}\t{form}\n"));
    let merged = folder.with("accepted.txt", accepted).counts("names a.txt --alias accepted.txt");
    assert_eq!(merged, counts([(name, 22), ("孙明远", 20)]));
}

#[test]
fn a_name_of_one_character_is_parted_from_its_verb() {
    let text = scenes(&["乔", "梅格", "艾米"]) + "乔叹了口气。\n乔点了点头。\n乔把信放在桌上。\n乔治也来了。\n";
    let folder = Folder::new().with("a.txt", text);
    assert_eq!([folder.counts("a.txt")["乔"], folder.counts("names a.txt")["乔"]], [13, 13]);
}

#[test]
fn a_pronoun_is_no_name() {
    assert_eq!(cast(&scenes(&["汝", "赵明远", "吾", "孙建国"])), set(&["赵明远", "孙建国"]));
}

#[test]
fn a_people_and_a_county_are_no_person() {
    assert_eq!(cast(&scenes(&["满洲人", "赵明远", "高密县", "孙建国"])), set(&["赵明远", "孙建国"]));
}

#[test]
fn two_people_who_are_called_together_stay_apart() {
    let text = scenes(&["老兰"]) + &"“老兰老罗，吃饭了。”\n".repeat(3) + &scenes(&["老罗"]);
    assert_eq!(cast(&text), set(&["老兰", "老罗"]));
}

#[test]
fn kinds_and_tags_agree() {
    // The dictionary has 华山 as a place, and 鸦背滩 not at all.
    let folder = Folder::new().with("a.txt", scenes(&["赵明远", "华山"]) + &journeys(&["鸦背滩", "杭州"]));
    let (people, places) = (counts([("赵明远", 10), ("华山", 10)]), counts([("鸦背滩", 8), ("杭州", 8)]));
    assert_eq!([folder.counts("names a.txt"), folder.counts("a.txt --pos nr")], [people.clone(), people]);
    assert_eq!([folder.counts("names a.txt --kind place"), folder.counts("a.txt --pos ns")], [places.clone(), places]);
    assert_eq!(folder.counts("discover a.txt")["鸦背滩"], 8);
}

#[test]
fn one_line_has_its_places_by_the_dictionary() {
    let text = "刘新建买了些东西给哥哥，然后从北京去了莫斯科，见到联合国的人。";
    let names = |kind| {
        let cast = Counter::default().names_with(Inputs::texts([text]), &NamesOptions { kind, ..Default::default() });
        cast.unwrap().result.terms.into_iter().map(|name| name.row.term).collect::<BTreeSet<_>>()
    };
    assert_eq!([names(NameKind::Place), names(NameKind::Organization)], [set(&["北京", "莫斯科"]), set(&["联合国"])]);
    let folder = Folder::new().with("a.txt", text).with("cast.txt", "刘新建");
    assert_eq!(folder.counts("a.txt --alias cast.txt --pos ns"), counts([("北京", 1), ("莫斯科", 1)]));
}

#[test]
fn reviews_that_name_a_few_staff_have_no_cast() {
    let review = |at: usize| {
        let staff = ["前台王小丽说可以换房。", "", "", "", "李建国帮我们搬了行李，", "", "", ""][at % 8];
        format!("第{at}次入住，{staff}房间干净，早餐不错，酒店的位置好，价格也合适。\n")
    };
    let folder =
        Folder::new().with("a.txt", (0..80).map(review).collect::<String>()).with("staff.dic", "王小丽 nr\n李建国 nr");
    assert_eq!(folder.counts("names a.txt --ext staff.dic"), counts([("王小丽", 10), ("李建国", 10)]));
    assert!(folder.run("network a.txt --ext staff.dic").stderr.contains("found no cast"));
}

#[test]
fn a_cast_saved_by_the_first_release_still_loads() {
    let header = "# One person per line: the name, then its other forms, with tabs between them.\n";
    let folder =
        Folder::new().with("story.txt", story()).with("cast.txt", header.to_owned() + "沈知穗\t知穗\n霍尔特\n");
    assert_eq!(folder.counts("story.txt --alias cast.txt")["沈知穗"], 73);
}

#[test]
fn endless_introductions_end() {
    assert!(cast(&"姓刘名备字玄德，字".repeat(20_000)).len() <= 2);
}

#[test]
fn traditional_names_are_reported_as_written() {
    assert_eq!(cast(&scenes(&["錢勝利", "歐陽曉月", "曉月"])), set(&["錢勝利", "曉月=歐陽曉月"]));
}

#[test]
fn the_story_has_its_protagonist_with_reasons() {
    let folder = Folder::new().with("story.txt", story());
    let json = folder.json("names story.txt");
    assert_eq!((&json["terms"][0]["term"], &json["terms"][0]["count"]), (&"沈知穗".into(), &73.into()));
    assert_eq!(json["terms"][0]["merges"], serde_json::json!([{"form": "知穗", "reason": "given_name"}]));
    assert_eq!(
        folder.run("names story.txt --json --threads 1").output(),
        folder.run("names story.txt --json --threads 4").output()
    );
}

#[test]
fn a_saved_cast_and_learn_names_give_the_same_counts() {
    let folder = Folder::new().with("story.txt", story());
    let cast = folder.counts("names story.txt --top 3 --save cast.txt");
    let aliased = folder.counts("story.txt --alias cast.txt");
    assert!(cast.iter().all(|(name, count)| aliased[name] == *count));
    assert_eq!(folder.counts("names story.txt --alias cast.txt"), folder.counts("names story.txt"));
    assert_eq!(
        folder.pipe(story(), "--learn-names --format tsv").output(),
        folder.run("story.txt --alias cast.txt --format tsv").output()
    );
    folder.run("names story.txt --alias cast.txt --save cast.txt").assert_fails(2, "is read by this run");
}

#[test]
fn the_users_lists_have_the_last_word() {
    let folder =
        Folder::new().with("story.txt", story()).with("cast.txt", "知穗\n葛水生 泥鳅\n").with("stop.txt", "霍尔特");
    let cast = folder.counts("names story.txt --alias cast.txt --stop stop.txt");
    assert_eq!((cast["知穗"], cast["葛水生"], cast.get("霍尔特")), (71, 20, None));
}

#[test]
fn discover_finds_coinages_and_saves_them_as_a_list() {
    let folder = Folder::new().with("story.txt", story());
    let words = folder.counts("discover story.txt --save new.dic");
    assert_eq!((words["鸦背滩"], words["嵌榫"], words.get("知穗")), (11, 7, None));
    assert_eq!(folder.counts("story.txt --ext new.dic --only-listed"), words);
    assert!(!folder.counts("discover story.txt --ext new.dic").contains_key("鸦背滩"));
}

#[test]
fn a_name_keeps_no_verb_of_speech_where_the_colons_are_missing() {
    let talk = "孟星河道\"你来了。\"\n高明远道\"坐罢。\"\n孟星河道/我不走。\"\n".repeat(8);
    let counts = Folder::new().with("a.txt", scenes(&["孟星河", "高明远"]) + &talk).counts("a.txt");
    assert_eq!([counts["孟星河"], counts["高明远"]], [26, 18]);
}

#[test]
fn a_name_that_ends_like_a_title_is_whole() {
    let counts = Folder::new().with("a.txt", scenes(&["孙仲君", "赵明远"]) + &scenes(&["赵明远兄"])).counts("a.txt");
    assert_eq!([counts["孙仲君"], counts["赵明远"]], [10, 20]);
}
