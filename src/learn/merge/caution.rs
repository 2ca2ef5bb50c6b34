//! How sure the network must be before two names are merged. A wrong merge cannot be seen in the counts, so it is far
//! worse than a missed one, which is suggested instead.

use super::case::Case;

/// The probabilities that a merge needs. They differ, as the network's doubt about a regular part of a name is mostly
/// about a minor namesake, and its doubt about a title is about a relative.
const UNCONTESTED_PART: f32 = 0.15;
const SOLE_BEARER: f32 = 0.3;
const SOLE_OWNER: f32 = 0.4;
const GIVEN_NAME_OR_TITLE: f32 = 0.6;
const SHORTENING: f32 = 0.7;
const USUAL: f32 = 0.8;
const LOOSE: f32 = 0.9;

/// The doubt about an introduction is mostly whether it gives a name at all, which this probability settles.
const LIKELY_PERSON: f32 = 0.5;
/// The likeness of company below which a part is mostly used of someone else, and that of one person's two names.
const LIKE_COMPANY: f32 = 0.4;
const SAME_COMPANY: f32 = 0.85;
/// The share of a form's mentions that must be nearest to its sole owner, and that may be nearer to a rival.
const NEARLY_ALL: f32 = 0.85;
const MOST_FOR_RIVAL: f32 = 0.25;
/// Of the full names that end with a given name, the share that its owner needs.
const LEAST_OF_FULL_NAMES: f32 = 0.9;
/// A given name that is this many times as common as the full name is a lead's own, whoever else bears it: 宝玉.
const LEADS_RATIO: f32 = 20.0;
/// The root of a share of encounters, as [`Case`] has them: two names share a clause once in ten, and once in twenty-five.
const MOST_CLAUSES_SHARED: f32 = 0.32;
const MOST_CLASHES_OF_PARTS: f32 = 0.2;
/// People address a lead as 公子, but the narrator mostly means a son by it.
const MOSTLY_SPOKEN: f32 = 0.5;
/// Only their titles leave no doubt that one is a man and the other a woman.
const BOTH_BY_TITLE: f32 = 1.0;
/// The share of a form's scenes that makes a rival one to reckon with.
const MOSTLY_PRESENT: f32 = 0.5;

pub(super) fn is_beyond_doubt(case: &Case, probability: f32) -> bool {
    probability >= bar(case) && !may_be_relatives(case) && !is_shared(case)
}

/// Whether the form is another full name's already, so that the merge would join two people: 贾宝玉 and 甄宝玉.
pub(super) fn is_impossible(case: &Case) -> bool {
    case.ends_another > 0.0
}

fn bar(case: &Case) -> f32 {
    let is_own_title = case.name_with_title > 0.0 && case.is_family == 0.0;
    let joins_two_titles = case.surname_with_title * case.name_titled > 0.0;
    let has_sole_owner = case.plain_given_name > 0.0 && is_leads_own(case);
    let introduces_a_person = case.introduced > 0.0 && case.form_chance > LIKELY_PERSON;
    if is_uncontested_part(case) {
        UNCONTESTED_PART
    } else if is_sole_bearer(case) && case.own + case.maiden > 0.0 {
        SOLE_BEARER
    } else if has_sole_owner || introduces_a_person {
        SOLE_OWNER
    } else if case.introduced + case.given_name + case.first_part > 0.0 || is_own_title {
        GIVEN_NAME_OR_TITLE
    } else if case.start + case.end > 0.0 || is_sole_bearer(case) {
        SHORTENING
    } else if joins_two_titles || case.same_surname + case.called > 0.0 {
        LOOSE
    } else {
        USUAL
    }
}

/// Whether one name is the other with a surname, a title of its own or the rest of a foreign name, and nothing in the
/// text speaks of anyone else.
fn is_uncontested_part(case: &Case) -> bool {
    let has_own_title = case.name_with_title * (case.own + case.style + case.diminutive) > 0.0;
    if case.name_with_title * case.own * case.name_has_full_name > 0.0
        && case.name_foreign + case.name_titled == 0.0
        && case.name_len > 2.0
    {
        // No relative shares the whole of a Chinese name: 孙中山先生.
        return true;
    }
    let is_part = case.plain_given_name + case.surname + case.first_part + case.later_part > 0.0;
    (is_part || has_own_title)
        && case.rivals + case.is_family + case.form_tentative == 0.0
        && case.same_company >= LIKE_COMPANY
        && case.coordinated.hypot(case.in_one_clause) <= MOST_CLAUSES_SHARED
}

/// Whether only this bearer of a surname is where its titled form is (关公), or is a woman (孙小姐).
fn is_sole_bearer(case: &Case) -> bool {
    let is_alone = case.open_rivals == 0.0;
    let is_only_one_there = case.same_company >= SAME_COMPANY && (is_alone || case.nearest_of_open >= NEARLY_ALL);
    case.surname_with_title > 0.0
        && case.name_titled + case.is_ruled_out == 0.0
        && ((is_only_one_there && case.is_family == 0.0) || (is_alone && case.only_woman > 0.0))
}

fn is_leads_own(case: &Case) -> bool {
    case.form_count - case.name_count > LEADS_RATIO.ln()
}

/// Whether this is how relatives are named too, so that only the reader can be sure: 息衍 and 息辕, 乌苏娜 and
/// 阿玛兰塔·乌苏娜, 方老先生 and 方鸿渐, 日高邦彦 and 日高理惠, 王夫人 and 王熙凤, 奥雷连诺 and 奥雷连诺第二,
/// 林惇先生 and 林惇少爷, 班纳特小姐 and any of her sisters.
fn may_be_relatives(case: &Case) -> bool {
    let is_stated = case.introduced + case.called + case.before + case.after > 0.0;
    let share_only_surname = case.same_surname * case.both_are_full_names > 0.0 && case.end + case.start == 0.0;
    let is_named_after_two = case.clash_with_other_parts > MOST_CLASHES_OF_PARTS;
    let is_narrated_son = case.junior > 0.0 && case.form_quoted < MOSTLY_SPOKEN;
    let is_other_generation = case.surname_with_title > 0.0 && (case.elder != case.name_elder || is_narrated_son);
    let names_differ = case.given_names_differ + case.family_names_differ + case.one_is_relative > 0.0;
    let titles_differ = case.opposite_sex >= BOTH_BY_TITLE || case.junior * case.name_titled * case.form_foreign > 0.0;
    let is_any_daughter = case.maiden * case.form_foreign * case.is_family * case.surname_with_title > 0.0;
    !is_stated
        && (titles_differ
            || is_any_daughter
            || share_only_surname
            || is_named_after_two
            || is_other_generation
            || names_differ)
}

/// Whether the form fits two people, and is not nearly always this one's: 相如, 桓公.
fn is_shared(case: &Case) -> bool {
    let has_namesakes = case.share_of_names < LEAST_OF_FULL_NAMES && !is_leads_own(case);
    // Speech shows who is addressed, but the narrator's 周先生 could be either 周 who is there.
    let has_rival_present = case.rival_in_scene >= (NEARLY_ALL * case.in_scene).max(MOSTLY_PRESENT);
    let is_anyones_title = case.surname_with_title > 0.0 && case.form_quoted < MOSTLY_SPOKEN && has_rival_present;
    is_anyones_title || (case.given_name > 0.0 && (has_namesakes || case.rival_nearest > MOST_FOR_RIVAL))
}
