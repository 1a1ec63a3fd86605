//! The benchmark's baseline: prints the milliseconds that each of some one-row SQLite commits takes,
//! with the settings that campaigns use.

use std::{env, error::Error, time::Instant};

fn main() -> Result<(), Box<dyn Error>> {
    let db = rusqlite::Connection::open(env::args_os().nth(1).ok_or("name a file")?)?;
    db.execute_batch(obverse_store::PRAGMAS)?;
    db.execute_batch("CREATE TABLE IF NOT EXISTS one AS SELECT 0 AS count")?;
    let mut update = db.prepare("UPDATE one SET count = count + 1")?;
    for _ in 0..100 {
        let started = Instant::now();
        update.execute([])?;
        println!("{}", started.elapsed().as_secs_f64() * 1000.0);
    }
    Ok(())
}
