//! Requests and replies as they cross a transport.

use obverse_rules::{Action, Code, Refusal, View, Viewer, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Answer, Query};

/// One request: who is asking, and what they do or ask for.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    #[serde(rename = "as")]
    pub viewer: Viewer,
    /// Without one, the request only reads.
    #[serde(rename = "do")]
    pub action: Option<Action>,
    /// Asks for something that views leave out.
    #[serde(rename = "ask")]
    pub query: Option<Query>,
    /// A random string. A request sent again with the same one is answered, but not applied.
    pub request: Option<String>,
    /// Names one stretch of typing. Consecutive edits that share it are one undo step.
    pub typing: Option<String>,
}

impl Request {
    /// A request that only carries out an action.
    pub fn by(viewer: Viewer, action: Action) -> Self {
        Self { viewer, action: Some(action), ..Self::default() }
    }

    /// Reads one line of JSON from a script, which may act as any viewer. A line with a `step` needs
    /// [`SteppedRequest::read`].
    pub fn read(line: &[u8]) -> Result<Self, Refusal> {
        Self::from_fields(read_fields(&Viewer::Gm, line)?)
    }

    /// Reads one line of JSON from a known sender, who may act only as themselves.
    pub fn read_from(sender: &Viewer, line: &[u8]) -> Result<Self, Refusal> {
        let request = Self::from_fields(read_fields(sender, line)?)?;
        request.must_be_from(sender)?;
        Ok(request)
    }

    fn must_be_from(&self, sender: &Viewer) -> Result<(), Refusal> {
        if self.viewer != *sender {
            return Code::Forbidden.refuse("A link acts only as its own seat. Leave out “as”.");
        }
        Ok(())
    }

    pub(crate) fn must_not_be_script_only(&self) -> Result<(), Refusal> {
        if self.action.as_ref().is_some_and(Action::is_for_scripts_only) {
            return Code::Forbidden.refuse(
                "Only obverse-cli may give a cup's faces. Roll it, or type a real cup's two highest numbers.",
            );
        }
        Ok(())
    }

    fn from_fields(fields: Map<String, Value>) -> Result<Self, Refusal> {
        let request: Self = deserialize(fields.into())?;
        if request.request.as_ref().is_some_and(|id| id.chars().count() > limits::NAME) {
            return Code::Limit.refuse(format!(
                "A request string can be at most {} characters long. Shorten it.",
                limits::NAME
            ));
        }
        Ok(request)
    }
}

/// One request: who is asking, what they do or ask for, and the step of the game that they saw.
#[derive(Clone, Debug, Default, JsonSchema)]
#[schemars(rename = "Request", deny_unknown_fields)]
#[non_exhaustive]
pub struct SteppedRequest {
    #[schemars(flatten)]
    pub request: Request,
    /// The `step` in the view that the move was made from. If the game has left it, the move is
    /// refused as `stale`.
    pub step: Option<String>,
}

impl SteppedRequest {
    /// A request that holds only at this step of its game, if one is given.
    pub fn new(request: Request, step: Option<String>) -> Self {
        Self { request, step }
    }

    /// Reads one line of JSON from a script, which may act as any viewer.
    pub fn read(line: &[u8]) -> Result<Self, Refusal> {
        Self::from_fields(read_fields(&Viewer::Gm, line)?)
    }

    /// Reads one line of JSON from a known sender, who may act only as themselves.
    pub fn read_from(sender: &Viewer, line: &[u8]) -> Result<Self, Refusal> {
        let stepped = Self::from_fields(read_fields(sender, line)?)?;
        stepped.request.must_be_from(sender)?;
        Ok(stepped)
    }

    fn from_fields(mut fields: Map<String, Value>) -> Result<Self, Refusal> {
        let step = deserialize(fields.remove("step").unwrap_or_default())?;
        Ok(Self { request: Request::from_fields(fields)?, step })
    }
}

impl From<Request> for SteppedRequest {
    fn from(request: Request) -> Self {
        Self { request, step: None }
    }
}

/// The fields of a line of JSON. `usual` is the viewer if the line names none.
fn read_fields(usual: &Viewer, line: &[u8]) -> Result<Map<String, Value>, Refusal> {
    if line.len() > limits::REQUEST {
        return Code::Limit.refuse("A request can be at most 2 MB long. Send a shorter one.");
    }
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    match serde_json::from_slice(line) {
        Ok(Value::Object(mut fields)) => {
            fields.entry("as").or_insert_with(|| serde_json::json!(usual));
            Ok(fields)
        }
        Ok(_) => Err(malformed("it is not a JSON object")),
        Err(error) => Err(malformed(&format!("it is not JSON: {error}"))),
    }
}

/// Reads an action from a transport that names the actor itself.
pub fn read_action(action: Value) -> Result<Action, Refusal> {
    deserialize(action)
}

fn deserialize<T: DeserializeOwned>(value: Value) -> Result<T, Refusal> {
    serde_json::from_value(value).map_err(|error| {
        let cause = error
            .to_string()
            .replace("expected i64", "expected a whole number")
            .replace("expected usize", "expected a whole number from 0")
            .replace("unknown variant", "unknown name");
        malformed(&cause)
    })
}

fn malformed(cause: &str) -> Refusal {
    let cause = &cause[..cause.floor_char_boundary(800)];
    Code::BadRequest.because(format!(
        r#"The request cannot be read: {cause}. Send one object a line, such as {{"as":"gm","do":{{"type":"undo"}}}}."#
    ))
}

/// The asker's view after a request, and the answer if it was a query.
pub type Outcome = Result<(View, Option<Answer>), Refusal>;

/// `{"ok":true,"view":…}` or `{"ok":false,"error":…}`.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Reply {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Refusal>,
}

impl From<Outcome> for Reply {
    fn from(result: Outcome) -> Self {
        match result {
            Ok((view, answer)) => Self { ok: true, view: Some(view), answer, error: None },
            Err(error) => Self { ok: false, view: None, answer: None, error: Some(error) },
        }
    }
}
