//! Printing a page in headless Firefox, which is driven by its own Marionette protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::{Folder, PATIENCE};

/// It listens on any free port, looks up no name, and has only a dead proxy to reach out through.
const PREFERENCES: &str = r#"
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.socks", "127.0.0.1");
user_pref("network.proxy.socks_port", 9);
user_pref("network.proxy.socks_remote_dns", true);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
"#;

const A4_IN_CENTIMETRES: [f64; 2] = [21.0, 29.7];

/// The PDF of a page in this folder, on A4 paper.
pub fn print(folder: &Folder, page: &str) -> Vec<u8> {
    let profile = Folder::new().with("user.js", PREFERENCES);
    let _firefox = Firefox::start(&profile);
    let mut session = Session::connect(&profile);
    session.call("WebDriver:NewSession", &json!({}));
    let url = format!("file://{}", folder.path(page).display());
    session.call("WebDriver:Navigate", &json!({ "url": url }));
    let [width, height] = A4_IN_CENTIMETRES;
    let options = json!({
        "page": { "width": width, "height": height },
        "margin": { "top": 0, "bottom": 0, "left": 0, "right": 0 },
        "shrinkToFit": false,
    });
    let pdf = session.call("WebDriver:Print", &options);
    BASE64_STANDARD.decode(pdf["value"].as_str().unwrap()).unwrap()
}

/// It is killed when it is dropped.
struct Firefox(Child);

impl Firefox {
    fn start(profile: &Folder) -> Self {
        let spawn = |program| {
            Command::new(program)
                .args(["--headless", "--marionette", "--no-remote", "--profile"])
                .arg(profile.path(""))
                .env("HOME", profile.path(""))
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
        };
        Self(spawn("firefox-esr").or_else(|_| spawn("firefox")).expect("Firefox is on the PATH"))
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Each message is its length, a colon, and JSON.
struct Session(BufReader<TcpStream>);

impl Session {
    fn connect(profile: &Folder) -> Self {
        let start = Instant::now();
        let port: u16 = loop {
            let written = fs::read_to_string(profile.path("MarionetteActivePort"));
            if let Some(port) = written.ok().and_then(|port| port.trim().parse().ok()) {
                break port;
            }
            assert!(start.elapsed() < PATIENCE, "Firefox didn't start");
            thread::sleep(Duration::from_millis(50));
        };
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut session = Self(BufReader::new(stream));
        let _greeting = session.receive();
        session
    }

    fn call(&mut self, command: &str, parameters: &Value) -> Value {
        let message = json!([0, 1, command, parameters]).to_string();
        write!(self.0.get_mut(), "{}:{message}", message.len()).unwrap();
        let mut reply = self.receive();
        assert_eq!(reply[2], Value::Null, "{command}");
        reply[3].take()
    }

    fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.0.read_until(b':', &mut length).unwrap();
        let length = String::from_utf8(length).unwrap().trim_end_matches(':').parse().unwrap();
        let mut message = vec![0; length];
        self.0.read_exact(&mut message).unwrap();
        serde_json::from_slice(&message).unwrap()
    }
}
