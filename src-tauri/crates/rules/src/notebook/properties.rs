//! A note's front matter, as names and values.

use serde_json::Value;

use super::secrets::front_matter;

pub(super) struct Properties(pub Vec<(String, Vec<String>)>);

impl Properties {
    /// Front matter that is not a sound YAML map is one property, so that the GM still sees it.
    pub fn of(body: &str) -> Self {
        let Some(matter) = front_matter(body).filter(|matter| !matter.trim().is_empty()) else {
            return Self(Vec::new());
        };
        Self(match serde_saphyr::from_str(matter) {
            Ok(Value::Object(fields)) => {
                fields.into_iter().map(|(name, value)| (name, texts(value))).collect()
            }
            _ => vec![("Front matter".into(), vec![matter.trim().into()])],
        })
    }

    fn values(&self, names: [&'static str; 2]) -> impl Iterator<Item = &String> {
        let named = move |name: &str| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        self.0.iter().filter(move |(name, _)| named(name)).flat_map(|(_, values)| values)
    }

    pub fn tags(&self) -> Vec<String> {
        let tags = self.values(["tags", "tag"]).flat_map(|tags| tags.split([',', ' ', '#']));
        tags.filter(|tag| !tag.is_empty()).map(str::to_lowercase).collect()
    }

    pub fn aliases(&self) -> Vec<String> {
        self.values(["aliases", "alias"]).filter(|alias| !alias.is_empty()).cloned().collect()
    }
}

fn texts(value: Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::String(text) => vec![text.trim().into()],
        Value::Array(items) => items.into_iter().flat_map(texts).collect(),
        other => vec![other.to_string()],
    }
}
