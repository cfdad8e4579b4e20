//! A second copy of each write, in IndexedDB. Where that is missing, the game does without.
//!
//! Chromium holds `localStorage` in memory and may take a minute to put it on disk, so a crash
//! would lose that much. IndexedDB writes at once. It also has room when `localStorage` is full.
//!
//! A write that storage took goes in the row named by its key. One that storage refused goes in a
//! *reserve row* of this visit's own, because no other tab has heard of it and could keep its moves.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::mem::{replace, take};

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{IdbDatabase, IdbRequest, IdbTransactionMode};

use super::browser::{self, callback};
use super::inbox;
use crate::app::StorageNews;
use crate::app::saves::Change;

const DATABASE: &str = "sudoku-wasm";
/// Each row holds a key and its record, and a reserve row then its own name, so that one request
/// reads them all.
const RECORDS: &str = "records";
/// Long enough to keep the write away from the move's paint.
const DELAY_MILLIS: i32 = 200;

/// What `localStorage` did with a write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Stored,
    Refused,
}

/// The latest write to each key. `None` removes it.
type Writes = BTreeMap<String, (Option<String>, Fate)>;

#[derive(Default)]
struct Journal {
    /// A random number that names this visit's reserve rows.
    visit: u32,
    database: Option<IdbDatabase>,
    is_opening: bool,
    is_read: bool,
    is_working: bool,
    is_flush_due: bool,
    waiting: Writes,
    /// The keys and names of the reserve rows that were read. The page has taken in what they
    /// held, so its next write to the key takes their place.
    rows_read: Vec<(String, String)>,
}

thread_local! {
    static JOURNAL: RefCell<Journal> =
        RefCell::new(Journal { visit: browser::fresh_seed(), ..Journal::default() });
}

/// Connects to the database. The first connection tells the page what it holds.
pub fn open() {
    if !JOURNAL.with_borrow_mut(|it| replace(&mut it.is_opening, true)) && connect().is_none() {
        disconnect();
    }
}

pub fn record(Change { key, to, .. }: Change, fate: Fate) {
    JOURNAL.with_borrow_mut(|journal| {
        journal.waiting.insert(key, (to, fate));
        if !replace(&mut journal.is_flush_due, true) {
            let later = callback(|_| flush());
            let _ = browser::window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&later, DELAY_MILLIS);
        }
    });
}

/// Writes all that waits. A browser may close a connection at any time, and then it is opened again.
pub fn flush() {
    if JOURNAL.with_borrow_mut(Journal::write).is_none() {
        open();
    }
}

fn connect() -> Option<()> {
    let request = browser::window().indexed_db().ok()??.open(DATABASE).ok()?;
    request.set_onupgradeneeded(Some(&callback(|event| {
        result_of::<IdbDatabase>(&event).map(|database| database.create_object_store(RECORDS));
    })));
    request.set_onerror(Some(&callback(|_| disconnect())));
    request.set_onsuccess(Some(&callback(|event| match result_of(&event) {
        Some(database) if JOURNAL.with_borrow(|it| it.is_read) => start_using(database),
        database => database.and_then(read_all).unwrap_or_else(disconnect),
    })));
    Some(())
}

fn read_all(database: IdbDatabase) -> Option<()> {
    let records = database.transaction_with_str(RECORDS).ok()?.object_store(RECORDS).ok()?;
    let request = records.get_all().ok()?;
    request.set_onerror(Some(&callback(|_| disconnect())));
    request.set_onsuccess(Some(&callback(move |event| {
        let rows = result_of(&event).unwrap_or_default();
        inbox::send(StorageNews::Recovered(JOURNAL.with_borrow_mut(|it| it.read(&rows))));
        start_using(database.clone());
    })));
    Some(())
}

fn start_using(database: IdbDatabase) {
    let written = JOURNAL.with_borrow_mut(|journal| {
        (journal.database, journal.is_opening) = (Some(database), false);
        journal.write()
    });
    report(written.is_some());
}

/// Gives up until the next write.
fn disconnect() {
    JOURNAL.with_borrow_mut(|journal| (journal.database, journal.is_opening) = (None, false));
    report(false);
}

fn report(is_working: bool) {
    if JOURNAL.with_borrow_mut(|it| replace(&mut it.is_working, is_working)) != is_working {
        inbox::send(StorageNews::Reserve(is_working));
    }
}

impl Journal {
    fn read(&mut self, rows: &Array) -> Vec<(String, String)> {
        self.is_read = true;
        let entry = |row: JsValue| {
            let row: Array = row.dyn_into().ok()?;
            let (key, value) = (row.get(0).as_string()?, row.get(1).as_string()?);
            self.rows_read.extend(row.get(2).as_string().map(|name| (key.clone(), name)));
            // What this visit has removed meanwhile must not come back.
            let is_removed = matches!(self.waiting.get(&key), Some((None, _)));
            (!is_removed).then_some((key, value))
        };
        rows.iter().filter_map(entry).collect()
    }

    /// It fails, and the writes wait on, if there is no open connection.
    fn write(&mut self) -> Option<()> {
        self.is_flush_due = false;
        if self.waiting.is_empty() {
            return Some(());
        }
        let (database, mode) = (self.database.as_ref()?, IdbTransactionMode::Readwrite);
        let transaction = database.transaction_with_str_and_mode(RECORDS, mode).ok()?;
        let records = transaction.object_store(RECORDS).ok()?;
        let writes = take(&mut self.waiting);
        for (key, (value, fate)) in &writes {
            let reserve_row = format!("{key} {}", self.visit);
            let outdated = self.rows_read.extract_if(.., |(of, _)| of == key).map(|(_, name)| name);
            for name in outdated.chain([reserve_row.clone()]) {
                let _ = records.delete(&name.into());
            }
            let (key, reserve_row) = (JsValue::from(key), JsValue::from(reserve_row));
            let _ = match (value.as_ref().map(JsValue::from), fate) {
                (None, _) => records.delete(&key),
                (Some(value), Fate::Stored) => {
                    records.put_with_key(&Array::of2(&key, &value), &key)
                }
                (Some(value), Fate::Refused) => {
                    records.put_with_key(&Array::of3(&key, &value, &reserve_row), &reserve_row)
                }
            };
        }
        transaction.set_oncomplete(Some(&callback(|_| report(true))));
        transaction.set_onabort(Some(&callback(move |_| {
            JOURNAL.with_borrow_mut(|journal| {
                let later = replace(&mut journal.waiting, writes.clone());
                journal.waiting.extend(later);
            });
            report(false);
        })));
        // Left to itself it commits only once the page has heard back, which a reload may prevent.
        #[expect(deprecated, reason = "web-sys marks it so, but it is standard")]
        let _ = transaction.commit();
        Some(())
    }
}

fn result_of<T: JsCast>(event: &JsValue) -> Option<T> {
    let request: IdbRequest = browser::property(event, "target").unchecked_into();
    Some(request.result().ok()?.unchecked_into())
}
