//! A reason to ask whether two names are one person's.

use super::reason::Reason;

/// How two names are tied, roughly from the closest tie to the loosest. The first is the *form*, and the second the *name* that it may belong to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tie {
    /// They differ only in how their parts are joined: 哈维·波顿, 哈维.波顿 and 哈维波顿. That needs no judging.
    Respelling,
    /// The name is followed by a formula that gives the form: 鲁肃，字子敬.
    Introduced,
    /// A sentence has one of them, and then a verb of naming and the other.
    Called,
    /// 少安 and 孙少安.
    GivenName,
    /// 渡边 and 渡边彻.
    Surname,
    /// Parts of a foreign name: 保尔 and 柯察金, of 保尔·柯察金.
    FirstPart,
    LaterPart,
    /// The name starts or ends with the form in some other way: 刘四 and 四爷, of 刘四爷.
    Start,
    End,
    /// The form stands just before the name, or just after: 黑旋风李逵.
    Before,
    After,
    /// 少安哥 and 少安.
    NameWithTitle,
    /// 关公 and 关羽; 老葛 and 葛水生.
    SurnameWithTitle,
    /// A character of the given name, with a title or as a pet name: 琏二爷 and 贾琏; 蓉儿 and 黄蓉.
    PetName,
    /// Both start with one surname: 黄老邪 and 黄药师.
    SameSurname,
}

/// `form` and `name` are indices into the roster.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub form: usize,
    pub name: usize,
    pub tie: Tie,
    /// How often the text ties them so, and one place where it does, for the ties that stand in a sentence.
    pub times: usize,
    pub place: Option<u32>,
    /// The string that the two make together, which is then one mention.
    pub compound: Option<usize>,
}

impl Link {
    pub fn new(form: usize, name: usize, tie: Tie) -> Self {
        Self { form, name, tie, times: 0, place: None, compound: None }
    }

    pub fn seen(self, places: &[u32]) -> Self {
        Self { times: places.len(), place: places.first().copied(), ..self }
    }
}

impl Tie {
    /// Why the form counts toward the name.
    pub fn reason(self) -> Reason {
        match self {
            Self::Introduced | Self::Called => Reason::Introduction,
            Self::Respelling => Reason::Spelling,
            Self::GivenName => Reason::GivenName,
            Self::Surname => Reason::Surname,
            Self::FirstPart | Self::LaterPart => Reason::PartOfForeignName,
            Self::Start | Self::End => Reason::Shortening,
            Self::Before | Self::After => Reason::SideBySide,
            Self::NameWithTitle => Reason::NameWithTitle,
            Self::SurnameWithTitle => Reason::SurnameWithTitle,
            Self::PetName => Reason::PetName,
            Self::SameSurname => Reason::SurnameWithOtherName,
        }
    }

    /// Why the name counts toward the form, where the row goes by that.
    pub fn reverse_reason(self) -> Reason {
        match self {
            Self::GivenName
            | Self::Surname
            | Self::FirstPart
            | Self::LaterPart
            | Self::SurnameWithTitle
            | Self::PetName => Reason::FullName,
            Self::NameWithTitle => Reason::Shortening,
            _ => self.reason(),
        }
    }
}
