//! What the page's worker runs: a file in, and a plain object out for `src/web/picture.rs` to take apart.

use js_sys::{Array, Object, Reflect, Uint8Array};
use picture::{Image, Point, Reading, Refusal};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ImageBitmap, ImageData, OffscreenCanvas, OffscreenCanvasRenderingContext2d,
    WorkerGlobalScope,
};

/// The page's catalogues state these two limits.
const MOST_BYTES: f64 = 40e6;
const MOST_PIXELS: f64 = 65e6;
/// The browser shrinks a picture by a whole factor until its longer side is no more than this.
const LONGEST_SIDE: u32 = 2048;

/// Gives `{givens, entries, unsure, corners, straightened}`, or rejects with the name of a cause. Corners are an x and
/// a y each, as shares of the picture's width and height. With none given, the grid is sought.
#[wasm_bindgen]
pub async fn read(file: Blob, corners: Vec<f32>) -> Result<Object, JsValue> {
    if file.size() > MOST_BYTES
        || claimed_pixels(&file).await.is_some_and(|pixels| pixels > MOST_PIXELS)
    {
        return Err("too-large".into());
    }
    let (image, size) = decode(&file).await.ok().flatten().ok_or("undecodable")?;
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

/// From the header alone, as a small file can decode to more than memory holds.
async fn claimed_pixels(file: &Blob) -> Option<f64> {
    let bytes =
        JsFuture::from(file.slice_with_i32_and_i32(0, 1 << 20).ok()?.array_buffer()).await.ok()?;
    let size = imagesize::blob_size(&Uint8Array::new(&bytes).to_vec()).ok()?;
    Some(size.width as f64 * size.height as f64)
}

/// The browser also turns the picture as its file says.
async fn decode(file: &Blob) -> Result<Option<(Image, Point)>, JsValue> {
    let worker: WorkerGlobalScope = js_sys::global().unchecked_into();
    let bitmap: ImageBitmap =
        JsFuture::from(worker.create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    let factor = bitmap.width().max(bitmap.height()).div_ceil(LONGEST_SIDE).max(1);
    let (width, height) = (bitmap.width().div_ceil(factor), bitmap.height().div_ceil(factor));
    let context = canvas(width, height)?;
    Reflect::set(&context, &"imageSmoothingQuality".into(), &"medium".into())?;
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        &bitmap,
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
