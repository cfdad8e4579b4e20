//! The functions of the `Sudoku` global. They take any value, so a bad one gets a clear `Error`.

use js_sys::{Array, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::browser::{self, set_property};
use crate::app::AddressError;
use crate::core::daily::Daily;
use crate::core::format::{self, MAX_INPUT_BYTES};
use crate::core::presentation::Presentation;
use crate::core::{self, Grid, Level, ParseError, Position, Puzzle, Size, Step, Variant};

#[wasm_bindgen]
pub fn generate(options: &JsValue) -> Result<String, JsError> {
    let option = |name: &str| {
        Reflect::get(options, &name.into())
            .map_err(|_| JsError::new("generate takes an object: {size, level, rules?, seed?}."))
    };
    let size = whole_number(&option("size")?)
        .and_then(|side| Size::from_side(side as usize))
        .ok_or(AddressError::Size)?;
    let level = option("level")?.as_string().and_then(|name| Level::from_name(&name));
    let level = level.ok_or(AddressError::Level)?;
    let variant = match option("rules")? {
        rules if rules.is_undefined() => Variant::Standard,
        rules => {
            let name =
                rules.as_string().ok_or_else(|| JsError::new("The rules must be a string."))?;
            Variant::from_name(&name).ok_or(AddressError::Rules(name))?
        }
    };
    let seed = match option("seed")? {
        seed if seed.is_undefined() => browser::fresh_seed(),
        seed => whole_number(&seed).ok_or(AddressError::Seed)?,
    };
    Ok(core::generate_variant(variant, size, level, seed)?.givens().to_string())
}

#[wasm_bindgen]
pub fn daily(options: &JsValue) -> Result<String, JsError> {
    if !options.is_object() {
        return Err(JsError::new("daily takes an object: {date, level}."));
    }
    let option = |name| browser::property(options, name).as_string().unwrap_or_default();
    Ok(Daily::named(option("date").parse()?, &option("level"))?.givens().to_string())
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(line: &JsValue, limit: &JsValue) -> Result<u32, JsError> {
    let limit = whole_number(limit)
        .ok_or_else(|| JsError::new("The limit must be a whole number from 0 to 4294967295."))?;
    Ok(core::count_solutions(&grid(line)?, limit)?)
}

#[wasm_bindgen]
pub fn solve(line: &JsValue) -> Result<JsValue, JsError> {
    Ok(core::solve(&grid(line)?)?.map_or(JsValue::NULL, |solution| solution.cells_text().into()))
}

#[wasm_bindgen]
pub fn grade(line: &JsValue) -> Result<JsValue, JsError> {
    let puzzle = Puzzle::new(grid(line)?)?;
    if puzzle.layout().is_as_drawn() {
        return Err(JsError::new("A puzzle that is as drawn has no level."));
    }
    let grade = core::grade(&puzzle);
    Ok(object(&[
        ("level", grade.level().name().into()),
        ("rating", grade.rating().into()),
        ("technique", grade.technique().into()),
    ]))
}

#[wasm_bindgen]
pub fn explain(line: &JsValue) -> Result<Array, JsError> {
    let puzzle = Puzzle::new(grid(line)?)?;
    Ok(core::explain(&puzzle).map(|step| step_object(&step, puzzle.size())).collect())
}

#[wasm_bindgen(js_name = whyNot)]
pub fn why_not(line: &JsValue, cell: &JsValue, digit: &JsValue) -> Result<JsValue, JsError> {
    let puzzle = Puzzle::new(grid(line)?)?;
    let (side, last) = (puzzle.size().side(), puzzle.size().cell_count() - 1);
    let within = |value, name: &str, least: usize, most: usize| {
        let number = whole_number(value).map(|number| number as usize);
        number.filter(|number| (least..=most).contains(number)).ok_or_else(|| {
            JsError::new(&format!("The {name} must be a whole number from {least} to {most}."))
        })
    };
    let (cell, digit) = (within(cell, "cell", 0, last)?, within(digit, "digit", 1, side)? as u8);
    let position = Position { row: cell / side, column: cell % side };
    if puzzle.solution().rows()[position.row][position.column] == digit {
        return Err(JsError::new(&format!("{digit} is the right digit for {position}.")));
    }
    let step = core::why_not(&puzzle, position, digit).ok_or_else(|| {
        JsError::new("The digit is wrong, but logic ran out before it found why.")
    })?;
    Ok(step_object(&step, puzzle.size()))
}

#[wasm_bindgen]
pub fn parse(text: &JsValue) -> Result<Array, JsError> {
    let text: &JsString =
        text.dyn_ref().ok_or_else(|| JsError::new("The text must be a string."))?;
    if text.length() as usize > MAX_INPUT_BYTES {
        return Err(ParseError::too_large().into());
    }
    Ok(format::parse_text(&String::from(text))?
        .map(|grid| JsValue::from(grid.to_string()))
        .collect())
}

fn step_object(step: &Step, size: Size) -> JsValue {
    let pair = |(Position { row, column }, value): (Position, u8)| {
        Array::of2(&((row * size.side() + column) as u8).into(), &value.into())
    };
    let object = object(&[
        ("technique", step.technique().name().into()),
        ("rating", step.rating().into()),
        ("text", step.to_string().into()),
        ("place", step.placement().into_iter().map(pair).collect::<Array>().into()),
        ("remove", step.removals().map(pair).collect::<Array>().into()),
    ]);
    if let Some(supposed) = step.supposition() {
        let then: Array = step.consequences().map(|inner| step_object(&inner, size)).collect();
        set_property(&object, "suppose", &pair(supposed).into());
        set_property(&object, "then", &then.into());
    }
    object
}

#[wasm_bindgen(js_name = toFPuzzles)]
pub fn to_fpuzzles(line: &JsValue) -> Result<JsValue, JsError> {
    let json = format::to_fpuzzles(&grid(line)?, &Presentation::default());
    Ok(JSON::parse(&json.dump()).unwrap_or_default())
}

fn object(properties: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    properties.iter().for_each(|(name, value)| set_property(&object, name, value));
    object
}

fn grid(line: &JsValue) -> Result<Grid, JsError> {
    Ok(line.as_string().ok_or_else(|| JsError::new("The puzzle must be a string."))?.parse()?)
}

fn whole_number(value: &JsValue) -> Option<u32> {
    let number = value.as_f64()?;
    (f64::from(number as u32) == number).then_some(number as u32)
}
