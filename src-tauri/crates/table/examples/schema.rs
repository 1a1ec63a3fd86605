//! Prints the protocol's JSON Schema. `cargo xtask bindings` writes it to docs/.

use obverse_table::{Reply, SteppedRequest};
use schemars::generate::SchemaSettings;
use serde_json::json;

fn main() {
    // Each side has its own definitions, since a field may be optional going in and sure coming out.
    let side = |settings: SchemaSettings, name: &str| {
        let path = format!("/$defs/{name}/$defs");
        settings.with(|settings| settings.definitions_path = path.into()).into_generator()
    };
    let mut requests = side(SchemaSettings::draft2020_12().for_deserialize(), "request");
    let mut replies = side(SchemaSettings::draft2020_12().for_serialize(), "reply");
    let (request, reply) =
        (requests.subschema_for::<SteppedRequest>(), replies.subschema_for::<Reply>());
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A line of the Obverse protocol",
        "anyOf": [{"$ref": "#/$defs/request"}, {"$ref": "#/$defs/reply"}],
        "$defs": {
            "request": {"allOf": [request], "$defs": requests.take_definitions(true)},
            "reply": {"allOf": [reply], "$defs": replies.take_definitions(true)},
        },
    });
    println!("{schema:#}");
}
