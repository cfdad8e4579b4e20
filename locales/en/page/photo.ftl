# A button in Import, which offers the camera or the gallery.
photo-choose = Photo
photo-another = Another picture
photo-straightened = The grid in your picture, straightened
photo-whole = Your picture
photo-frame = Move corners
photo-next-unsure = Next marked cell
photo-corner = Corner { $number }
photo-drag = Drag the four corners onto the grid’s, or use the arrow keys.
photo-read = Read the grid
photo-cancel = Cancel
photo-unsure =
    { $count ->
        [one] Check the marked cell against the picture.
       *[other] Check the { $count } marked cells against the picture.
    }
photo-entries = The entries in the picture come along.

## Why a picture gave no grid

photo-no-grid = No whole 9×9, 6×6 or 4×4 grid was found in this picture.
photo-illegible = Too few digits in this picture are clear enough to read.
photo-cages = This grid has a killer’s cages, which cannot be read from a picture.
photo-undecodable = This browser cannot open this file as a picture. Try a JPEG or a PNG.
photo-too-large = This picture is too large. The limit is 40 MB and 65 megapixels.
photo-no-reader = The picture reader could not run. If you are offline, connect and try again.
