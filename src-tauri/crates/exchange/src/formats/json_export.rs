//! A whole campaign as JSON, secrets included. Pictures are written and read one at a time, so that
//! they are never all in memory.

use std::{cell::RefCell, fmt, io};

use base64::{Engine, prelude::BASE64_STANDARD};
use obverse_rules::{
    Audience, Campaign, Code, Document, Fact, ImportContents, ItemRef, Line, Picture, Refusal,
};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor},
};

use super::picture;

/// The export's version. It rises with the campaign file's, since both hold the same documents.
const FORMAT: u64 = 2;
/// How every export begins.
pub(crate) const OPENING: &str = "{\n  \"obverse\":";

/// A [`Line`] with its fact. Flattening would hide which of its fields is at fault.
#[derive(Serialize, Deserialize)]
struct Entry {
    audience: Audience,
    text: String,
    about: Option<ItemRef>,
    at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fact: Option<Fact>,
}

#[derive(Serialize)]
#[serde(bound = "Streamed<L>: Serialize, Streamed<P>: Serialize")]
struct Export<L, P> {
    obverse: u64,
    documents: Vec<Document>,
    journal: Streamed<L>,
    /// In base 64.
    pictures: Streamed<P>,
}

/// A list that is made as it is written.
struct Streamed<I>(RefCell<I>);

impl<I: Iterator<Item: Serialize>> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

/// The text of an export. `pictures` holds the bytes of each picture that the campaign uses.
pub fn write(
    campaign: &Campaign,
    journal: Vec<Line>,
    pictures: &[Vec<u8>],
) -> Result<String, Refusal> {
    let mut text = Vec::new();
    let written = write_to(
        &mut text,
        campaign,
        journal.into_iter().map(|line| (line, None)),
        pictures.iter(),
    );
    written.map_err(|error| Code::Invalid.because(error.to_string()))?;
    Ok(String::from_utf8_lossy(&text).into())
}

/// The same as [`write`], piece by piece, and with each line's fact.
pub fn write_to(
    file: &mut dyn io::Write,
    campaign: &Campaign,
    journal: impl Iterator<Item = (Line, Option<Fact>)>,
    pictures: impl Iterator<Item: AsRef<[u8]>>,
) -> io::Result<()> {
    let entry =
        |(Line { audience, text, about, at }, fact)| Entry { audience, text, about, at, fact };
    let export = Export {
        obverse: FORMAT,
        documents: campaign.exported_documents(),
        journal: Streamed(journal.map(entry).into()),
        pictures: Streamed(pictures.map(|bytes| BASE64_STANDARD.encode(bytes)).into()),
    };
    serde_json::to_writer_pretty(&mut *file, &export)?;
    file.write_all(b"\n")
}

pub(crate) fn must_be_known(format: u64) -> Result<(), Refusal> {
    if format > FORMAT {
        return Code::Invalid
            .refuse("It was exported by a newer Obverse. Update Obverse to import it.");
    }
    Ok(())
}

/// Is handed each picture as it is read.
pub(crate) type KeepPicture<'a> = &'a mut dyn FnMut(Picture) -> Result<(), Refusal>;

/// An export's documents and lines, and the fact behind each line.
pub(crate) fn read<'de>(
    json: impl Deserializer<'de, Error = serde_json::Error>,
    keep: KeepPicture,
) -> Result<(ImportContents, Vec<Option<Fact>>), Refusal> {
    let mut reading =
        Reading { format: 0, documents: None, journal: Vec::new(), keep, refusal: None };
    let mut track = serde_path_to_error::Track::new();
    let read =
        serde_path_to_error::Deserializer::new(json, &mut track).deserialize_map(&mut reading);
    let Reading { format, documents, journal, refusal, .. } = reading;
    must_be_known(format)?;
    // Serde's message about a value is not used, because it may quote it, and it may be a secret.
    let not_ours = |field: &dyn fmt::Display| {
        Code::Invalid
            .because(format!("The field {field} is not as Obverse wrote it. Export it again."))
    };
    read.map_err(|error| match refusal {
        Some(why) => why,
        None if error.is_data() => not_ours(&track.path()),
        None => Code::Invalid.because(format!("It is not sound JSON: {error}.")),
    })?;
    let line = |Entry { audience, text, mut about, at, fact }| {
        // Format 1 knew the record of a take-back only by its words.
        if format < 2 && about.is_none() && text.starts_with("The GM took back ") {
            about = Some(ItemRef::TakeBack);
        }
        (Line { audience, text, about, at }, fact)
    };
    let (journal, facts) = journal.into_iter().map(line).unzip();
    let documents = documents.ok_or_else(|| not_ours(&"documents"))?;
    Ok((ImportContents { documents, journal, ..ImportContents::default() }, facts))
}

struct Reading<'a> {
    format: u64,
    documents: Option<Vec<Document>>,
    journal: Vec<Entry>,
    keep: KeepPicture<'a>,
    /// Why a picture stopped the reading.
    refusal: Option<Refusal>,
}

impl<'de> Visitor<'de> for &mut Reading<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an export, or its list of pictures")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match name.as_str() {
                "obverse" => self.format = fields.next_value()?,
                "documents" => self.documents = Some(fields.next_value()?),
                "journal" => self.journal = fields.next_value()?,
                "pictures" => fields.next_value_seed(&mut *self)?,
                _ => drop(fields.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pictures: A) -> Result<(), A::Error> {
        let mut place = 0;
        while let Some(text) = pictures.next_element::<String>()? {
            let bytes = BASE64_STANDARD.decode(text).unwrap_or_default();
            if let Err(why) = picture::stored(bytes).and_then(&mut *self.keep) {
                self.refusal = Some(why.within(format!("pictures[{place}]")));
                return Err(de::Error::custom("a picture is refused"));
            }
            place += 1;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reading<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, pictures: D) -> Result<(), D::Error> {
        pictures.deserialize_seq(self)
    }
}
