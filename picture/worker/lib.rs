//! What the page's worker runs: a decoded picture in, and a plain object out for `src/web/picture.rs` to take apart.

use js_sys::{Array, Object, Reflect};
use picture::{Image, Point, Reading, Refusal};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ImageBitmap, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d};

/// The page's catalogues state these two limits.
const MOST_BYTES: f64 = 40e6;
const MOST_PIXELS: f64 = 65e6;
/// The browser shrinks a picture by a whole factor until its longer side is no more than this.
const LONGEST_SIDE: u32 = 2048;

/// Judges by a file's length and its first bytes, as a small file can decode to more than memory holds.
#[wasm_bindgen(js_name = isTooLarge)]
pub fn is_too_large(bytes: f64, head: &[u8]) -> bool {
    bytes > MOST_BYTES
        || imagesize::blob_size(head)
            .is_ok_and(|size| size.width as f64 * size.height as f64 > MOST_PIXELS)
}

/// Gives `{givens, entries, unsure, corners, straightened}`, or rejects with the name of a cause. Corners are an x and
/// a y each, as shares of the picture's width and height. With none given, the grid is sought.
#[wasm_bindgen]
pub async fn read(bitmap: ImageBitmap, corners: Vec<f32>) -> Result<Object, JsValue> {
    let (image, size) = pixels(&bitmap).ok().flatten().ok_or("undecodable")?;
    let reading = match <&[[f32; 2]; 4]>::try_from(corners.as_chunks().0) {
        Ok(corners) => picture::read_within(
            image,
            corners.map(|[x, y]| Point { x: x * size.x, y: y * size.y }),
        ),
        Err(_) => picture::read(image),
    };
    let reading = reading.map_err(|refusal| match refusal {
        Refusal::NoGrid => "no-grid",
        Refusal::Illegible => "illegible",
        Refusal::Cages => "cages",
    })?;
    answer(&reading, size).await
}

fn pixels(bitmap: &ImageBitmap) -> Result<Option<(Image, Point)>, JsValue> {
    let factor = bitmap.width().max(bitmap.height()).div_ceil(LONGEST_SIDE).max(1);
    let (width, height) = (bitmap.width().div_ceil(factor), bitmap.height().div_ceil(factor));
    let context = canvas(width, height)?;
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"medium".into())?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        bitmap,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    bitmap.close();
    let rgba = context.get_image_data(0.0, 0.0, width.into(), height.into())?.data();
    Ok(Image::from_rgba(width as usize, &rgba)
        .map(|image| (image, Point { x: width as f32, y: height as f32 })))
}

fn canvas(width: u32, height: u32) -> Result<OffscreenCanvasRenderingContext2d, JsValue> {
    Ok(OffscreenCanvas::new(width, height)?
        .get_context("2d")?
        .ok_or(JsValue::NULL)?
        .unchecked_into())
}

async fn answer(reading: &Reading, size: Point) -> Result<Object, JsValue> {
    let side = reading.straightened.width() as u32;
    let context = canvas(side, side)?;
    context.put_image_data(
        &ImageData::new_with_u8_clamped_array(Clamped(&reading.straightened.to_rgba()), side)?,
        0.0,
        0.0,
    )?;
    let corners = reading.corners.iter().flat_map(|corner| [corner.x / size.x, corner.y / size.y]);
    let answer = Object::new();
    for (name, value) in [
        ("givens", reading.givens().into()),
        ("entries", reading.entries().into()),
        (
            "unsure",
            reading.unsure.iter().map(|&cell| JsValue::from(cell as u32)).collect::<Array>().into(),
        ),
        ("corners", corners.map(JsValue::from).collect::<Array>().into()),
        ("straightened", JsFuture::from(context.canvas().convert_to_blob()?).await?),
    ] {
        Reflect::set(&answer, &name.into(), &value)?;
    }
    Ok(answer)
}
