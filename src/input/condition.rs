//! A condition on a cell, such as `评分<=2`.

use std::cmp::Ordering;

use super::date::{self, Date, Orders, Readings, Zone};
use crate::error::{Error, Fault, Result};
use crate::fold;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operator {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Contains,
    Lacks,
}

/// Longer spellings come before those that they start with. A Chinese keyboard types the wide ones.
const SPELLINGS: [(&[&str], Operator); 8] = [
    (&["!=", "！=", "！＝", "<>", "≠"], Operator::Unequal),
    (&["!~", "！～"], Operator::Lacks),
    (&["<=", "＜＝", "≤"], Operator::AtMost),
    (&[">=", "＞＝", "≥"], Operator::AtLeast),
    (&["==", "=", "＝"], Operator::Equal),
    (&["<", "＜"], Operator::Less),
    (&[">", "＞"], Operator::Greater),
    (&["~", "～"], Operator::Contains),
];

pub(super) struct Condition {
    pub column: String,
    written: String,
    operator: Operator,
    /// The value as text, and as a number and a date if it reads as those too.
    key: String,
    number: Option<Number>,
    date: Option<Date>,
    zone: Zone,
}

/// An identifier of 19 digits is more than a float can hold.
#[derive(Clone, Copy)]
struct Number {
    value: f64,
    whole: Option<i128>,
}

impl Condition {
    pub fn parse(written: &str, zone: Zone) -> Result<Self> {
        let refuse = |cause: &str| Error::usage(format!("cannot read the condition {written:?}; {cause}"));
        let (column, operator, value) = split(written)
            .ok_or_else(|| refuse("write a column, then =, !=, <, <=, >, >=, ~ or !~, then a value, as in 评分<=2"))?;
        let unquoted = ['"', '\''].iter().find_map(|&quote| value.strip_prefix(quote)?.strip_suffix(quote));
        let value = unquoted.unwrap_or(value);
        let number = Number::parse(value);
        // A date may hide in a longer text, as in 2021年度报告, which is then meant as it stands.
        let is_bare = !value.contains(|c: char| fold::is_han(c) && !"年月日号".contains(c));
        let date = Date::parse(value, zone).filter(|_| is_bare).and_then(|value| Orders::default().settle(&value));
        if operator.orders() && number.is_none() && date.is_none() {
            return Err(refuse("compare with a number, or with a date such as 2024-05-01"));
        }
        Ok(Self {
            column: column.to_owned(),
            written: written.to_owned(),
            operator,
            key: key(value),
            number,
            date,
            zone,
        })
    }

    /// Whether `cell` meets it, in each order of day and month in which the cell can be read.
    pub fn test(&self, cell: &str) -> Result<Readings<bool>, Fault> {
        let certain = |verdict| Ok(Readings([Some(verdict); 3]));
        if matches!(self.operator, Operator::Contains | Operator::Lacks) {
            return certain(key(cell).contains(&self.key) == (self.operator == Operator::Contains));
        }
        if let Some(number) = self.number
            && let Some(cell) = Number::parse(cell)
        {
            return certain(self.operator.accepts(cell.compare(number)));
        }
        if let Some(date) = &self.date
            && let Some(cell) = Date::parse(cell, self.zone)
        {
            return Ok(Readings(cell.0.map(|cell| Some(self.operator.accepts(cell?.compare_to(date))))));
        }
        if !self.operator.orders() {
            let is_equal = key(cell) == self.key || (self.key.is_empty() && date::is_missing(cell));
            return certain(is_equal == (self.operator == Operator::Equal));
        }
        if date::is_missing(cell) {
            return certain(false);
        }
        Err(Fault::NotComparable {
            value: cell.trim().to_owned(),
            column: self.column.clone(),
            condition: self.written.clone(),
        })
    }
}

/// The column, the operator and the value.
fn split(written: &str) -> Option<(&str, Operator, &str)> {
    for (at, _) in written.char_indices().skip(1) {
        for (spellings, operator) in SPELLINGS {
            if let Some(value) = spellings.iter().find_map(|spelling| written[at..].strip_prefix(spelling)) {
                return Some((written[..at].trim(), operator, value.trim()));
            }
        }
    }
    None
}

fn key(text: &str) -> String {
    fold::key(text.trim(), fold::fold)
}

impl Operator {
    fn orders(self) -> bool {
        matches!(self, Self::Less | Self::AtMost | Self::Greater | Self::AtLeast)
    }

    fn accepts(self, ordering: Ordering) -> bool {
        match self {
            Self::Equal | Self::Contains => ordering.is_eq(),
            Self::Unequal | Self::Lacks => ordering.is_ne(),
            Self::Less => ordering.is_lt(),
            Self::AtMost => ordering.is_le(),
            Self::Greater => ordering.is_gt(),
            Self::AtLeast => ordering.is_ge(),
        }
    }
}

impl Number {
    /// Also takes what pages show: `1,234`, `1.2万`, `10万+`, `¥12.5`, `85%` and `5分`.
    fn parse(text: &str) -> Option<Self> {
        const SCALES: [(char, f64); 5] = [('万', 1e4), ('w', 1e4), ('亿', 1e8), ('k', 1e3), ('%', 0.01)];
        let text = key(text);
        let text = text.trim_start_matches(['¥', '￥', '$']).trim_end_matches(['+', '分', '星', '元']).trim();
        let scaled = SCALES.iter().find_map(|&(unit, scale)| Some((text.strip_suffix(unit)?.trim_end(), scale)));
        let (text, scale) = scaled.unwrap_or((text, 1.0));
        // Any other comma may be a decimal one.
        let has_thousands = text.split('.').next()?.split(',').skip(1).all(|group| group.len() == 3);
        let digits = if has_thousands { text.replace(',', "") } else { text.to_owned() };
        let value = digits.parse::<f64>().ok().filter(|value| value.is_finite())?;
        // 1.1 × 10,000 is a hair above 11,000.
        let value = if scale > 1.0 { (value * scale).round() } else { value / scale.recip() };
        Some(Self { value, whole: digits.parse().ok().filter(|_| scaled.is_none()) })
    }

    fn compare(self, other: Self) -> Ordering {
        match (self.whole, other.whole) {
            (Some(this), Some(that)) => this.cmp(&that),
            _ => self.value.partial_cmp(&other.value).unwrap_or(Ordering::Equal),
        }
    }
}
