//! The schema only grows: every released request is still accepted, and every reply still has what
//! it had. New variants, new fields in replies and new optional fields in requests are growth.

use std::{fs, path::Path};

use serde_json::{Map, Value, json};

use super::releases;
use crate::support::*;

fn read(file: &Path) -> Value {
    serde_json::from_slice(&fs::read(file).unwrap()).unwrap()
}

/// The names of the definitions that `new` has lost or narrowed.
fn broken(old: &Value, new: &Value) -> Vec<String> {
    let mut names = Vec::new();
    for side in ["request", "reply"] {
        for (name, was) in old["$defs"][side]["$defs"].as_object().unwrap() {
            let is = new["$defs"][side]["$defs"].get(name);
            if !is.is_some_and(|is| grows(was, is, side == "request")) {
                names.push(format!("{side}/{name}"));
            }
        }
    }
    names
}

fn grows(old: &Value, new: &Value, is_request: bool) -> bool {
    match (old, new) {
        (Value::Object(_), Value::Object(_)) => {
            let new = variants(new);
            let is_kept = |old| new.iter().any(|new| variant_grows(old, new, is_request));
            variants(old).iter().all(is_kept)
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(a, b)| grows(a, b, is_request))
        }
        _ => old == new,
    }
}

/// Each alternative by itself, since a comment on one variant turns an `enum` into a `oneOf`.
fn variants(schema: &Value) -> Vec<Map<String, Value>> {
    let mut shared = schema.as_object().unwrap().clone();
    shared.remove("description");
    let alternatives: Vec<Value> = match shared.remove("oneOf").or_else(|| shared.remove("anyOf")) {
        Some(alternatives) => list(&alternatives).to_vec(),
        None => match shared.remove("enum") {
            Some(names) => list(&names).iter().map(|name| json!({ "const": name })).collect(),
            None => return vec![shared],
        },
    };
    // Nested, so that an alternative's own keywords do not overwrite the shared ones.
    let has_fields = shared.contains_key("properties");
    let with_shared = |own: Map<String, Value>| {
        let own = if has_fields { Map::from_iter([("allOf".into(), json!([own]))]) } else { own };
        shared.clone().into_iter().chain(own).collect()
    };
    alternatives.iter().flat_map(variants).map(with_shared).collect()
}

fn variant_grows(old: &Map<String, Value>, new: &Map<String, Value>, is_request: bool) -> bool {
    let required = |schema: &Map<String, Value>| {
        schema.get("required").map_or(vec![], |names| list(names).to_vec())
    };
    let (fewer, more) =
        if is_request { (required(new), required(old)) } else { (required(old), required(new)) };
    let is_kept = |keyword: &String| match (keyword.as_str(), old.get(keyword), new.get(keyword)) {
        ("required" | "default", ..) | ("properties", None, _) => true,
        ("properties", Some(Value::Object(old)), Some(new)) => old
            .iter()
            .all(|(field, old)| new.get(field).is_some_and(|new| grows(old, new, is_request))),
        (_, Some(old), Some(new)) => grows(old, new, is_request),
        _ => false,
    };
    fewer.iter().all(|name| more.contains(name)) && old.keys().chain(new.keys()).all(is_kept)
}

#[test]
fn the_schema_has_only_grown_since_each_release() {
    let now = read(&fixture("../docs/schema.json"));
    for release in releases() {
        assert_eq!(broken(&read(&release.join("schema.json")), &now), [""; 0], "{release:?}");
    }
}

#[test]
fn growth_is_told_from_a_break() {
    let old = read(&fixture("released/9091a30/schema.json"));
    type Edit = fn(&mut Value);
    let after = |definition: &str, edit: Edit| {
        let (mut new, (side, name)) = (old.clone(), definition.split_once('/').unwrap());
        edit(&mut new["$defs"][side]["$defs"][name]);
        broken(&old, &new)
    };
    let add_required: Edit = |it| {
        it["properties"]["step"] = json!({"type": "string"});
        it["required"].as_array_mut().unwrap().push("step".into());
    };
    let growths: [(&str, Edit); 4] = [
        ("reply/GameView", add_required),
        ("reply/Colour", |it| it["enum"].as_array_mut().unwrap().push("ink".into())),
        ("request/Action", |it| it["oneOf"].as_array_mut().unwrap().insert(0, json!({"const": 1}))),
        ("request/Link", |it| it["properties"]["by"] = json!({"type": "integer"})),
    ];
    for (definition, edit) in growths {
        assert_eq!(after(definition, edit), [""; 0]);
    }
    let breaks: [(&str, Edit); 7] = [
        ("request/Link", add_required),
        ("request/Action", |it| drop(it["oneOf"].as_array_mut().unwrap().remove(3))),
        ("request/Colour", |it| it["enum"][0] = "gold".into()),
        ("reply/ClockView", |it| drop(it["properties"].as_object_mut().unwrap().remove("race"))),
        ("reply/ClockView", |it| it["properties"]["name"]["type"] = json!(["string", "null"])),
        ("reply/GameView", |it| drop(it["required"].as_array_mut().unwrap().pop())),
        ("reply/GameView", |it| drop(it["anyOf"].as_array_mut().unwrap().pop())),
    ];
    for (definition, edit) in breaks {
        assert_eq!(after(definition, edit), [definition]);
    }
}
