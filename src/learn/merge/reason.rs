//! Why a form counts toward a name.

use serde::Serialize;

/// A form that counts toward another name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Merge {
    /// The form.
    pub form: String,
    /// Why it does.
    pub reason: Reason,
}

/// Two rows that may be one person, on evidence that is good but not enough to merge them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// The row that may belong to another.
    pub form: String,
    /// That other row.
    pub name: String,
    /// What ties them.
    pub reason: Reason,
    /// The probability that they are one person.
    pub probability: f64,
    /// The line of the text that supports it best, shortened if it is long.
    pub line: String,
}

/// The evidence on which a form was merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The user's alias list says so.
    Listed,
    /// It is the given name of this full name: 少安.
    GivenName,
    /// It is the Japanese surname of this full name: 渡边.
    Surname,
    /// It is a part of this foreign name.
    PartOfForeignName,
    /// It is the full name, of which the row's name is a part.
    FullName,
    /// It and another of their names are the short and the long form of one, in the same scenes: 团圆媳妇.
    Shortening,
    /// The text introduces the person by it: 姓刘名备字玄德.
    Introduction,
    /// It is the person's surname before another of their names: 刘玄德, 黄老邪.
    SurnameWithOtherName,
    /// It is one of their names with a title after it: 少安哥.
    NameWithTitle,
    /// It is their surname with a title, and occurs in their scenes: 关公, 老葛.
    SurnameWithTitle,
    /// It is a character of their given name, with a title or as a pet name: 琏二爷, 蓉儿.
    PetName,
    /// The text sets it beside another of their names: 黑旋风李逵.
    SideBySide,
    /// It is another of their names, with other marks between its parts: 哈维.波顿.
    Spelling,
}
