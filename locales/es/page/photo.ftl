photo-choose = Foto
photo-another = Otra imagen
photo-straightened = La cuadrícula de tu imagen, enderezada
photo-whole = Tu imagen
photo-frame = Mover esquinas
photo-next-unsure = Siguiente casilla marcada
photo-corner = Esquina { $number }
photo-drag = Arrastra las cuatro esquinas hasta las de la cuadrícula o usa las flechas.
photo-read = Leer la cuadrícula
photo-cancel = Cancelar
photo-unsure =
    { $count ->
        [one] Compara la casilla marcada con la imagen.
       *[other] Compara las { $count } casillas marcadas con la imagen.
    }
photo-entries = Se incluyen los números ya puestos en la imagen.

photo-no-grid = No se encontró ninguna cuadrícula completa de 9×9, 6×6 o 4×4 en esta imagen.
photo-illegible = En esta imagen hay muy pocos números que se lean con claridad.
photo-cages = Esta cuadrícula tiene jaulas de killer, que no se pueden leer de una imagen.
photo-undecodable = Este navegador no puede abrir el archivo como imagen. Prueba con un JPEG o un PNG.
photo-too-large = Esta imagen es demasiado grande. El límite es de 40 MB y 65 megapíxeles.
photo-no-reader = No se pudo ejecutar el lector de imágenes. Si no tienes conexión, conéctate y vuelve a intentarlo.
