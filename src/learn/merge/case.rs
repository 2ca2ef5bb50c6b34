//! The features by which a link is judged: the case for a form belonging to one person, among its possible owners.

use super::company::{Company, Timeline};
use super::link::{Link, Tie};
use super::roster::Roster;
use super::scenes::{self, EPISODE, EXCHANGE, Meeting, Mentions, SCENE, Span};
use super::shape;
use crate::learn::book::{Book, is_joint};
use crate::learn::features::{features, flag};
use crate::learn::titles::{self, Title};

features! {
    /// Shares run from 0 to 1, counts are logarithms, sexes run from -1 for a man to 1, and the rest are 0 or 1.
    Case
    []
    {
        // The ties, and how often the text states them.
        introduced, called, given_name, surname, first_part, later_part, start, end, before, after,
        name_with_title, surname_with_title, pet_name, same_surname,
        times_stated, share_stated,

        // The two names, and the people whom they stand for so far.
        form_count, name_count, form_mentions, name_mentions, form_chance, name_chance, form_tentative, name_tentative,
        form_merged, name_merged, form_quoted, name_quoted, form_len, name_len, form_foreign, name_foreign,
        form_is_title, form_may_be_given, name_titled, name_elder,
        /// Whether the form is the given name of a plain Chinese full name, and has no title.
        plain_given_name,
        /// Whether each already has a full name, and whether their surnames differ.
        form_has_full_name, name_has_full_name, surnames_differ,
        /// Whether their foreign full names differ in the given name, and in the family name.
        given_names_differ, family_names_differ,
        /// Whether both are plain Chinese full names, as two relatives' are.
        both_are_full_names,
        /// Whether one has a title that comes from a relative, or an ordinal, and the other has none.
        one_is_relative,
        /// Whether the form is the end of another full name of its person's already: 贾宝玉, when 甄宝玉 asks for 宝玉.
        ends_another,

        // The form's title.
        old, young, own, style, junior, maiden, elder, relative, ranked, diminutive,
        /// How often the title stands beside the person's name, and beside a rival's: 团长李云龙.
        bears_title, rival_bears_title,
        /// Whether the family name also occurs with a title of the other sex, or of both.
        is_family,
        form_sex, name_sex, same_sex, opposite_sex,

        // How their mentions lie to each other.
        in_exchange, in_scene, in_episode, name_in_scene, name_in_episode, name_presence,
        /// How far the form's first mention is from the person, and theirs from the form.
        first_distance, name_first_distance,
        /// The share of the form's mentions that are spoken near a narrated one of the person, and that are narrated there.
        spoken_to, narrated_beside,
        /// The root of the share of those encounters that only two people would have.
        coordinated, in_one_clause, answering, related,
        /// The mentions that could clash, being next to one of the person's in the same voice, and the log of the share of those that do.
        encounters, clash_rate,
        /// Of its spoken mentions, the share that the person seems to speak, and to answer; and how alike their company is.
        speaks_it, answers_it, same_company,
        /// The clashes between the form and the name's other parts: 阿玛兰塔·乌苏娜 is neither of them.
        clash_with_other_parts,

        // The other people who could own the form.
        rivals, share_of_mentions, share_of_names, nearest, rival_nearest,
        /// The same among the rivals who have a name of their own, and whom neither sex nor clashes rule out.
        open_rivals, nearest_of_open, rival_in_scene, is_ruled_out,
        /// Whether the form has a woman's title, and this is the one woman who could bear it.
        only_woman,
        /// The share of the cast's mentions that start with the person's surname.
        family_size,
    }
}

/// A person who could own a form, with every link between the two.
pub(super) struct Owner<'m> {
    pub links: Vec<Link>,
    pub mentions: &'m Mentions,
    pub company: &'m Company,
}

/// The case for each of `owners`. `mentions` and `company` are those of the form's person so far.
pub(super) fn cases(
    roster: &Roster,
    timeline: &Timeline,
    (mentions, company): &(Mentions, Company),
    owners: &[Owner],
    is_family: bool,
) -> Vec<Case> {
    let spoken = mentions.sample().filter(|span| roster.repeats.book.is_quoted(span.start));
    let turns: Vec<_> = spoken.map(|span| timeline.narrated_around(span)).collect();
    let mut cases = Vec::new();
    for owner in owners {
        let mut case = Case { is_family: flag(is_family), ..Case::default() };
        case.weigh_ties(&owner.links, roster);
        case.weigh_names(owner.links[0], mentions, owner.mentions, roster);
        case.weigh_title(owner.links[0], mentions, owner.mentions, roster);
        case.weigh_scenes(mentions, owner.mentions, roster.repeats.book);
        case.weigh_other_parts(owner.links[0], mentions, roster);
        let people = [owner.links[0].form, owner.links[0].name].map(|name| roster.person(name));
        case.same_company = timeline.likeness(company, owner.company, |lead| people.contains(&roster.person(lead)));
        [case.speaks_it, case.answers_it] = [0, 1].map(|side| {
            let theirs = turns.iter().filter(|turn| turn[side].is_some_and(|name| roster.person(name) == people[1]));
            theirs.count() as f32 / (turns.len() + 1) as f32
        });
        cases.push(case);
    }
    weigh_rivalry(&mut cases, mentions, owners, roster);
    weigh_open_rivalry(&mut cases, mentions, owners, roster);
    cases
}

fn log(count: usize) -> f32 {
    (count as f32).ln_1p()
}

impl Case {
    /// Whether their sexes or their meetings show two people.
    fn shows_two_people(&self) -> bool {
        const OPPOSITE: f32 = 0.3;
        const CLASHING: f32 = 0.15;
        self.opposite_sex > OPPOSITE || self.clash_rate > CLASHING.ln()
    }

    fn weigh_ties(&mut self, links: &[Link], roster: &Roster) {
        for link in links {
            *match link.tie {
                Tie::Respelling | Tie::Introduced => &mut self.introduced,
                Tie::Called => &mut self.called,
                Tie::GivenName => &mut self.given_name,
                Tie::Surname => &mut self.surname,
                Tie::FirstPart => &mut self.first_part,
                Tie::LaterPart => &mut self.later_part,
                Tie::Start => &mut self.start,
                Tie::End => &mut self.end,
                Tie::Before => &mut self.before,
                Tie::After => &mut self.after,
                Tie::NameWithTitle => &mut self.name_with_title,
                Tie::SurnameWithTitle => &mut self.surname_with_title,
                Tie::PetName => &mut self.pet_name,
                Tie::SameSurname => &mut self.same_surname,
            } = 1.0;
        }
        let times = links.iter().map(|link| link.times).sum();
        self.times_stated = log(times);
        self.share_stated = times as f32 / roster.names[links[0].form].starts.len().max(times).max(1) as f32;
    }

    fn weigh_names(&mut self, link: Link, own: &Mentions, theirs: &Mentions, roster: &Roster) {
        /// Any longer name is a foreign one, however long.
        const LONGEST: usize = 6;
        let (model, form, name) = (roster.model, &roster.names[link.form], &roster.names[link.name]);
        (self.form_count, self.name_count) = (log(form.starts.len()), log(name.starts.len()));
        (self.form_mentions, self.name_mentions) = (log(own.spans.len()), log(theirs.spans.len()));
        (self.form_chance, self.name_chance) = (form.chance, name.chance);
        (self.form_quoted, self.name_quoted) = (own.quoted, theirs.quoted);
        [self.form_tentative, self.name_tentative] = [form, name].map(|entry| flag(entry.is_tentative));
        [self.form_len, self.name_len] = [form, name].map(|entry| entry.text.len().min(LONGEST) as f32);
        [self.form_foreign, self.name_foreign] = [form, name].map(|entry| flag(model.is_foreign(entry.text)));
        [self.form_merged, self.name_merged] = [link.form, link.name].map(|name| flag(roster.group(name).len() > 1));
        self.form_is_title = flag(titles::title(form.text).is_some());
        self.name_titled = flag(shape::titled(name.text, model).is_some());
        self.name_elder = flag(shape::titled(name.text, model).is_some_and(|titled| titled.kind == Title::Elder));
        if form.text.len() == 2 {
            self.form_may_be_given = shape::chance_of_given_name(form.text, model);
        }
        let surnames = [link.form, link.name].map(|name| surname_of_person(roster, name));
        [self.form_has_full_name, self.name_has_full_name] = surnames.map(|surname| flag(surname.is_some()));
        self.surnames_differ = flag(matches!(surnames, [Some(own), Some(theirs)] if own != theirs));
        let is_full_name =
            |name: &[char]| shape::chinese_surname_len(name, model).is_some() && shape::titled(name, model).is_none();
        self.plain_given_name =
            self.given_name * flag(is_full_name(name.text) && shape::titled(form.text, model).is_none());
        self.both_are_full_names =
            flag(is_full_name(form.text) && is_full_name(name.text) && form.text[0] == name.text[0]);
        let is_other_full_name = |&other: &usize| {
            let other = roster.names[other].text;
            other.len() == name.text.len() && other.ends_with(form.text)
        };
        self.ends_another = self.given_name * flag(roster.group(link.form).iter().any(is_other_full_name));
        self.family_size = roster.share_starting_with(name.text[0]).sqrt();
        let is_relative = |name: &[char]| {
            shape::titled(name, model).is_some_and(|titled| matches!(titled.kind, Title::Relative | Title::Ordinal))
        };
        self.one_is_relative =
            flag(is_relative(form.text) != is_relative(name.text) && !name.text.ends_with(form.text));
        [self.given_names_differ, self.family_names_differ] = [0, 1].map(|part| {
            let [own, theirs] = [link.form, link.name].map(|person| -> Vec<_> {
                let names = roster.group(person).iter().map(|&name| roster.names[name].text);
                names.filter_map(|name| shape::given_and_family(name, model)[part]).collect()
            });
            flag(!own.is_empty() && !theirs.is_empty() && !own.iter().any(|part| theirs.contains(part)))
        });
    }

    fn weigh_title(&mut self, link: Link, own: &Mentions, theirs: &Mentions, roster: &Roster) {
        let (text, chars) = (roster.names[link.form].text, &roster.repeats.book.chars);
        if let Some(shape::Titled { title, kind, .. }) = shape::titled(text, roster.model) {
            *match (title, kind) {
                ([], _) if text[0] == '老' => &mut self.old,
                ([], _) => &mut self.young,
                ([.., '儿'], _) => &mut self.diminutive,
                (_, Title::Own | Title::Bare) => &mut self.own,
                (_, Title::Style) => &mut self.style,
                (_, Title::Junior) => &mut self.junior,
                (_, Title::Maiden) => &mut self.maiden,
                (_, Title::Elder) => &mut self.elder,
                (_, Title::Relative | Title::Ordinal) => &mut self.relative,
            } = 1.0;
            self.ranked = flag(titles::is_ranked_kin(title));
            let bears_title = |span: &&Span| {
                chars[..span.start as usize].ends_with(title) || chars[span.end as usize..].starts_with(title)
            };
            let is_same_title =
                |&name: &usize| roster.names[name].text.ends_with(title) && roster.names[name].text != text;
            if title.len() > 1 {
                let as_forms = roster.group(link.name).iter().copied().filter(is_same_title);
                let as_forms: usize = as_forms.map(|name| roster.names[name].starts.len()).sum();
                self.bears_title = log(theirs.spans.iter().filter(bears_title).count() + as_forms);
            }
        }
        (self.form_sex, self.name_sex) = (sex(roster, link.form, own), sex(roster, link.name, theirs));
        let agreement = self.form_sex * self.name_sex;
        (self.same_sex, self.opposite_sex) = (agreement.max(0.0), (-agreement).max(0.0));
    }

    fn weigh_scenes(&mut self, own: &Mentions, theirs: &Mentions, book: &Book) {
        /// Between the rates of one person's two names, and of two people's.
        const PRIOR_CLASHES: f32 = 0.4;
        const PRIOR_ENCOUNTERS: f32 = 4.0;
        let (each, mut encounters, mut clashes) = (1.0 / own.sample().len() as f32, 0.0, [0; 4]);
        for span in own.sample() {
            let other = theirs.nearest(span);
            let distance = other.start.abs_diff(span.start);
            self.in_scene += each * flag(distance <= SCENE);
            self.in_episode += each * flag(distance <= EPISODE);
            if distance <= EXCHANGE {
                self.in_exchange += each;
                self.spoken_to += each * flag(book.is_quoted(span.start) && !book.is_quoted(other.start));
                self.narrated_beside += each * flag(!book.is_quoted(span.start) && !book.is_quoted(other.start));
            }
            let meeting = scenes::meeting(book, span, other);
            let could_clash = distance <= EXCHANGE
                && book.is_quoted(span.start) == book.is_quoted(other.start)
                && own.nearest(other) == span;
            encounters += flag(could_clash || meeting != Meeting::Other);
            if meeting != Meeting::Other {
                clashes[meeting as usize] += 1;
            }
        }
        [self.coordinated, self.in_one_clause, self.answering, self.related] =
            clashes.map(|count| (count as f32 / (encounters + PRIOR_ENCOUNTERS)).sqrt());
        self.encounters = encounters.ln_1p();
        self.clash_rate =
            ((clashes.iter().sum::<usize>() as f32 + PRIOR_CLASHES) / (encounters + PRIOR_ENCOUNTERS)).ln();
        self.name_in_scene = theirs.share(|span| own.distance(span) <= SCENE);
        self.name_in_episode = theirs.share(|span| own.distance(span) <= EPISODE);
        self.name_presence = theirs.presence;
        self.first_distance = log(theirs.distance(&own.spans[0]) as usize);
        self.name_first_distance = log(own.distance(&theirs.spans[0]) as usize);
    }

    fn weigh_other_parts(&mut self, link: Link, own: &Mentions, roster: &Roster) {
        let book = roster.repeats.book;
        let parts = roster.names[link.name].text.split(|&c| is_joint(c)).filter_map(|part| roster.get(part));
        for part in parts.filter(|&part| part != link.name && roster.person(part) != roster.person(link.form)) {
            let len = roster.names[part].text.len() as u32;
            let spans = roster.names[part].starts.iter().map(|&start| start..start + len);
            let meetings = spans.map(|span| scenes::meeting(book, &span, own.nearest(&span)));
            let clashes = meetings.filter(|meeting| !matches!(meeting, Meeting::Other | Meeting::Answering)).count();
            let share = clashes as f32 / (roster.names[part].starts.len().min(own.spans.len()) + 1) as f32;
            self.clash_with_other_parts = self.clash_with_other_parts.max(share.min(1.0).sqrt());
        }
    }
}

fn weigh_rivalry(cases: &mut [Case], own: &Mentions, owners: &[Owner], roster: &Roster) {
    let each = 1.0 / own.sample().len() as f32;
    for span in own.sample() {
        let distances = owners.iter().map(|owner| owner.mentions.distance(span)).zip(0..);
        if let Some((_, nearest)) = distances.filter(|&(distance, _)| distance <= EPISODE).min() {
            cases[nearest as usize].nearest += each;
        }
    }
    let name_count = |owner: &Owner| owner.links.iter().map(|link| roster.names[link.name].starts.len()).sum::<usize>();
    let all_mentions: usize = owners.iter().map(|owner| owner.mentions.spans.len()).sum();
    let all_names: usize = owners.iter().map(name_count).sum();
    for (at, owner) in owners.iter().enumerate() {
        let best_of_rivals = |feature: fn(&Case) -> f32| {
            cases
                .iter()
                .enumerate()
                .filter(|&(rival, _)| rival != at)
                .map(|(_, case)| feature(case))
                .fold(0.0, f32::max)
        };
        let (rival_nearest, rival_bears_title) =
            (best_of_rivals(|case| case.nearest), best_of_rivals(|case| case.bears_title));
        let case = &mut cases[at];
        (case.rivals, case.rival_nearest, case.rival_bears_title) =
            (log(owners.len() - 1), rival_nearest, rival_bears_title);
        case.share_of_mentions = owner.mentions.spans.len() as f32 / all_mentions as f32;
        case.share_of_names = name_count(owner) as f32 / all_names.max(1) as f32;
    }
}

fn weigh_open_rivalry(cases: &mut [Case], own: &Mentions, owners: &[Owner], roster: &Roster) {
    /// From this femininity on, someone is taken for a woman.
    const WOMAN: f32 = 0.3;
    let has_own_name = |owner: &Owner| {
        roster
            .group(owner.links[0].name)
            .iter()
            .any(|&name| shape::titled(roster.names[name].text, roster.model).is_none())
    };
    let open: Vec<_> =
        (0..owners.len()).filter(|&at| has_own_name(&owners[at]) && !cases[at].shows_two_people()).collect();
    let women: Vec<_> = open.iter().copied().filter(|&at| cases[at].name_sex > WOMAN).collect();
    let in_scene: Vec<_> = cases.iter().map(|case| case.in_scene).collect();
    for (at, case) in cases.iter_mut().enumerate() {
        case.rival_in_scene =
            open.iter().filter(|&&rival| rival != at).map(|&rival| in_scene[rival]).fold(0.0, f32::max);
        let rivals = || open.iter().filter(|&&rival| rival != at).map(|&rival| owners[rival].mentions);
        case.is_ruled_out = flag(case.shows_two_people());
        case.open_rivals = log(rivals().count());
        case.only_woman = case.maiden * flag(women == [at]);
        case.nearest_of_open = own.share(|span| {
            let distance = owners[at].mentions.distance(span);
            distance <= EPISODE && rivals().all(|rival| rival.distance(span) > distance)
        });
    }
}

/// The surname in the commonest of a person's Chinese full names.
fn surname_of_person<'b>(roster: &Roster<'_, 'b>, person: usize) -> Option<&'b [char]> {
    /// A name of two characters with a lower chance of being a given name is taken to be whole.
    const EVEN: f32 = 0.5;
    let surname = |&name: &usize| {
        let entry = &roster.names[name];
        let len = shape::chinese_surname_len(entry.text, roster.model)?;
        let is_whole = entry.text.len() > 2 || shape::chance_of_given_name(entry.text, roster.model) < EVEN;
        is_whole.then(|| (entry.starts.len(), &entry.text[..len]))
    };
    roster.group(person).iter().filter_map(surname).max().map(|(_, surname)| surname)
}

/// From -1 for a man to 1 for a woman: by the titles in the person's names, or else by what follows their mentions
/// and by their spelling.
fn sex(roster: &Roster, person: usize, mentions: &Mentions) -> f32 {
    const BY_SPELLING: f32 = 0.6;
    let by_title = |&name: &usize| {
        let entry = &roster.names[name];
        Some((entry.starts.len(), titles::is_feminine(shape::titled(entry.text, roster.model)?.title)?))
    };
    match roster.group(person).iter().filter_map(by_title).max() {
        Some((_, true)) => 1.0,
        Some((_, false)) => -1.0,
        None if roster.group(person).iter().any(|&name| shape::is_feminine(roster.names[name].text)) => {
            (mentions.femininity + BY_SPELLING).min(1.0)
        }
        None => mentions.femininity,
    }
}
