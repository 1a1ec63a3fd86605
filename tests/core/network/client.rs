//! HTTP by hand, since these tests need to send it wrongly and to stop halfway.

use std::{
    io::{self, Read, Write},
    net::{SocketAddr, TcpStream},
    time::Duration,
};

use serde_json::{Value, json};

/// It only keeps a failure from hanging.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Phone {
    pub address: SocketAddr,
    pub token: String,
}

#[derive(Debug)]
pub struct Heard {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Heard {
    pub fn read(mut stream: TcpStream) -> io::Result<Self> {
        // A server that hangs up on a long request resets the connection after answering.
        let mut bytes = Vec::new();
        let ended = stream.read_to_end(&mut bytes);
        let text = String::from_utf8_lossy(&bytes);
        let Some((head, body)) = text.split_once("\r\n\r\n") else {
            return Err(ended.err().unwrap_or(io::ErrorKind::UnexpectedEof.into()));
        };
        Ok(Self { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() })
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn tag(&self) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap()
    }
}

impl Phone {
    pub fn at(link: &str) -> Self {
        let (address, rest) = link.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { address: address.parse().unwrap(), token: rest.split_once('#').unwrap().1.into() }
    }

    /// `more` is extra header lines.
    pub fn request(&self, line: &str, more: &str, body: &str) -> String {
        let (Self { address, token }, length) = (self, body.len());
        format!(
            "{line} HTTP/1.1\r\nHost: {address}\r\nAuthorization: Bearer {token}\r\n\
             Connection: close\r\nContent-Length: {length}\r\n{more}\r\n{body}"
        )
    }

    pub fn begin(&self, bytes: impl AsRef<[u8]>) -> io::Result<TcpStream> {
        let mut stream = TcpStream::connect(self.address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let _ = stream.write_all(bytes.as_ref());
        Ok(stream)
    }

    pub fn send(&self, request: &str) -> Heard {
        self.begin(request).and_then(Heard::read).unwrap()
    }

    pub fn get(&self, path: &str) -> Heard {
        self.send(&self.request(&format!("GET {path}"), "", ""))
    }

    pub fn view(&self) -> Value {
        self.get("/view").json()["view"].take()
    }

    /// Starts waiting for a view other than the present one.
    pub fn poll(&self) -> TcpStream {
        let held = format!("If-None-Match: {}\r\n", self.get("/view").tag());
        self.begin(self.request("GET /view", &held, "")).unwrap()
    }

    /// Tries again, as the page does, until it gets the table's reply.
    pub fn post(&self, request: &Value) -> Value {
        let request = self.request("POST /play", "", &request.to_string());
        for _ in 0..1200 {
            match self.begin(&request).and_then(Heard::read) {
                Ok(heard) if heard.status != 429 => return heard.json(),
                _ => std::thread::sleep(PATIENCE / 1200),
            }
        }
        panic!("no reply to {request}");
    }

    #[track_caller]
    pub fn does(&self, action: Value) {
        let reply = self.post(&json!({ "do": action }));
        assert_eq!(reply["ok"], true, "{reply}");
    }
}
