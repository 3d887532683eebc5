<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
  <!-- Model-translated. Corrections from native speakers are welcome. -->
  <context>
    <name>SkyShade</name>
    <message>
      <source>* Not given in full: SkyShade chose the tilt, the azimuth or both.</source>
      <translation>* No indicado por completo: SkyShade eligió la inclinación, el acimut o ambos.</translation>
    </message>
    <message>
      <source>24 rows of hour and watts, from the hour that starts at midnight in local standard time. It replaces both loads.</source>
      <translation>24 filas de hora y vatios, desde la hora que empieza a medianoche en hora estándar local. Sustituye a ambos consumos.</translation>
    </message>
    <message>
      <source>A PNG, JPEG or SVG picture for the first page.</source>
      <translation>Una imagen PNG, JPEG o SVG para la primera página.</translation>
    </message>
    <message>
      <source>A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. It replaces the field of view and the projection.</source>
      <translation>Una calibración de SkyShade, OCamCalib, py-OCamCalib, py-omnicalib u OpenCV fisheye. Sustituye al campo de visión y a la proyección.</translation>
    </message>
    <message>
      <source>A cloudless year by Ineichen's model. It is not this place's weather.</source>
      <translation>Un año sin nubes según el modelo de Ineichen. No es el clima de este lugar.</translation>
    </message>
    <message>
      <source>A cloudless year stands in for the weather, so it gives shares but no kWh.</source>
      <translation>Un año sin nubes sustituye a los datos meteorológicos, por lo que da proporciones, pero no kWh.</translation>
    </message>
    <message>
      <source>A field of the arrays. Empty: the field named like the points' id, else name, else id.</source>
      <translation>Un campo de los generadores. Vacío: el campo que se llama como el id de los puntos; si no, name; si no, id.</translation>
    </message>
    <message>
      <source>A field of the points. A point whose id is empty goes by its position.</source>
      <translation>Un campo de los puntos. Un punto con el id vacío se asigna por su posición.</translation>
    </message>
    <message>
      <source>A field. Empty: the photo's file name.</source>
      <translation>Un campo. Vacío: el nombre de archivo de la foto.</translation>
    </message>
    <message>
      <source>A figure holds for the spot and height of its photo, and for the obstacles as they were that day. Trees grow, and bare trees shade more once in leaf. Sky outside a photo counts as blocked. Light that walls reflect is left out.</source>
      <translation>Cada valor vale para el lugar y la altura de su foto, y para los obstáculos tal como estaban ese día. Los árboles crecen, y los que están sin hojas dan más sombra al brotar. El cielo que queda fuera de la foto cuenta como obstruido. No se incluye la luz que reflejan los muros.</translation>
    </message>
    <message>
      <source>A horizon for pvgis, pvsyst, pvsol or suneye (which HelioScope reads), the shading tables of sam, hourly irradiance, or all of them.</source>
      <translation>Un horizonte para pvgis, pvsyst, pvsol o suneye (que HelioScope lee), las tablas de sombreado de sam, la irradiancia horaria (irradiance) o todo (all).</translation>
    </message>
    <message>
      <source>A line gets a point at its start and after every such distance. At least 1.</source>
      <translation>Cada línea recibe un punto al inicio y otro cada vez que se recorre esta distancia. Mínimo 1.</translation>
    </message>
    <message>
      <source>A model of your own, in place of the built-in one.</source>
      <translation>Un modelo propio en lugar del incorporado.</translation>
    </message>
    <message>
      <source>A photo cannot show what stands behind an obstacle, so its removal may gain less.</source>
      <translation>Una foto no muestra lo que hay detrás de un obstáculo, así que al quitarlo la ganancia puede ser menor.</translation>
    </message>
    <message>
      <source>A photo of the sky is taken at each point. Sky is told from obstacles, and the result is laid on a grid of half a degree, aligned to true north. The sun is then followed through a whole year in steps of five minutes. Direct light counts when the sun stands in open sky; diffuse light counts by the open sky that the panel faces, following Perez's model.</source>
      <translation>En cada punto se toma una foto del cielo. Se distingue el cielo de los obstáculos y el resultado se lleva a una malla de medio grado, alineada con el norte geográfico. Después se sigue el sol durante un año entero en pasos de cinco minutos. La radiación directa cuenta cuando el sol está en cielo abierto; la difusa, según el cielo abierto al que mira el panel, de acuerdo con el modelo de Perez.</translation>
    </message>
    <message>
      <source>A point outside every array goes to the nearest one within this distance. A phone's position errs by about 5 m.</source>
      <translation>Un punto fuera de todos los generadores se asigna al más cercano dentro de esta distancia. La posición de un teléfono tiene un error de unos 5 m.</translation>
    </message>
    <message>
      <source>A table of file, latitude and longitude. It wins over a file's own position.</source>
      <translation>Una tabla con las columnas file, latitude y longitude. Prevalece sobre la posición del propio archivo.</translation>
    </message>
    <message>
      <source>A typical year from PVGIS © European Union.</source>
      <translation>Un año típico de PVGIS © Unión Europea.</translation>
    </message>
    <message>
      <source>AUTH is no authentication configuration that can be opened. Choose one.</source>
      <translation>AUTH no es una configuración de autenticación que se pueda abrir. Elija una.</translation>
    </message>
    <message>
      <source>Above the ground. A number, or the name of a field.</source>
      <translation>Sobre el suelo. Un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>Above the same ground; 0 gives the most shade. A number, or the name of a field.</source>
      <translation>Sobre el mismo suelo; 0 da la máxima sombra. Un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>Added to the heading tag of fisheye photos. A phone's tag is trusted once this is given; 0 will do.</source>
      <translation>Se suma a la etiqueta de rumbo de las fotos de ojo de pez. La etiqueta de un teléfono se da por buena en cuanto se indica este valor; basta con 0.</translation>
    </message>
    <message>
      <source>Added to the layer's edits.</source>
      <translation>Añadido a las ediciones de la capa.</translation>
    </message>
    <message>
      <source>Address of {service}</source>
      <translation>Dirección de {service}</translation>
    </message>
    <message>
      <source>Albedo</source>
      <translation>Albedo</translation>
    </message>
    <message>
      <source>An EPW, TMY3 or PVGIS typical year. It wins over the choice of weather.</source>
      <translation>Un año típico EPW, TMY3 o de PVGIS. Prevalece sobre la fuente meteorológica elegida.</translation>
    </message>
    <message>
      <source>An HTML page of each point's charge over the year.</source>
      <translation>Una página HTML con el estado de carga de cada punto a lo largo del año.</translation>
    </message>
    <message>
      <source>Array</source>
      <translation>Generador</translation>
    </message>
    <message>
      <source>Array id of each point</source>
      <translation>Id del generador de cada punto</translation>
    </message>
    <message>
      <source>Arrays</source>
      <translation>Generadores</translation>
    </message>
    <message>
      <source>Arrays, roofs, districts or streets</source>
      <translation>Generadores, cubiertas, barrios o calles</translation>
    </message>
    <message>
      <source>Assess from street panoramas</source>
      <translation>Evaluar con panorámicas de calle</translation>
    </message>
    <message>
      <source>Assess photo layer</source>
      <translation>Evaluar capa de fotos</translation>
    </message>
    <message>
      <source>Assess photos</source>
      <translation>Evaluar fotos</translation>
    </message>
    <message>
      <source>Assess photos…</source>
      <translation>Evaluar fotos…</translation>
    </message>
    <message>
      <source>Assessed points</source>
      <translation>Puntos evaluados</translation>
    </message>
    <message>
      <source>Assessed points with the changed domes, and what each gains or loses.</source>
      <translation>Puntos evaluados con las bóvedas modificadas, y lo que cada uno gana o pierde.</translation>
    </message>
    <message>
      <source>Assesses points, or lines at a spacing, from a nearby street panorama of Panoramax, Mapillary or Google.
This is the street's sky, not the roof's: each result stands where the camera stood, about 2 m above the road, on the day of the picture. It keeps the input's attributes, the distance moved and the picture's credits. A point without coverage gets a row that says so.
Mapillary and Google need a key: make an authentication configuration of the kind API Header, with a header called key. Google bills 4 requests for a panorama, and its standard terms restrict this use. A run that was stopped resumes when started again.</source>
      <translation>Evalúa puntos, o líneas a intervalos, con una panorámica de calle cercana de Panoramax, Mapillary o Google.
Es el cielo de la calle, no el de la cubierta: cada resultado se sitúa donde estuvo la cámara, a unos 2 m sobre la calzada, el día de la imagen. Conserva los atributos de la entrada, la distancia desplazada y los créditos de la imagen. Un punto sin cobertura recibe una fila que lo indica.
Mapillary y Google necesitan una clave: cree una configuración de autenticación de tipo Cabecera API, con una cabecera llamada key. Google factura 4 peticiones por panorámica y sus condiciones estándar restringen este uso. Una ejecución detenida se reanuda al lanzarla de nuevo.</translation>
    </message>
    <message>
      <source>Assesses the points of a layer that has a photo's path in a field, such as one from QField, Mergin Maps or Import geotagged photos.
The points keep their place and attributes; a field whose name clashes with a result's gets the suffix _in. Tilt, azimuth and heading may be expressions, such as the name of a field. Relative paths are sought under the project's folder and the layer's.</source>
      <translation>Evalúa los puntos de una capa que tiene la ruta de una foto en un campo, como las de QField, Mergin Maps o «Importar fotos geoetiquetadas».
Los puntos conservan su posición y sus atributos; un campo cuyo nombre coincide con el de un resultado recibe el sufijo _in. La inclinación, el acimut y el rumbo pueden ser expresiones, como el nombre de un campo. Las rutas relativas se buscan en la carpeta del proyecto y en la de la capa.</translation>
    </message>
    <message>
      <source>Assumed plane</source>
      <translation>Plano supuesto</translation>
    </message>
    <message>
      <source>At most, to each host. Empty: 25 for panoramax, 150 for the others.</source>
      <translation>Como máximo, a cada servidor. Vacío: 25 para panoramax y 150 para los demás.</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Autor</translation>
    </message>
    <message>
      <source>Azimuth</source>
      <translation>Acimut</translation>
    </message>
    <message>
      <source>Azimuth 0 in the files</source>
      <translation>Acimut 0 en los archivos</translation>
    </message>
    <message>
      <source>Azimuth {azimuth}°, elevation {elevation}°</source>
      <translation>Acimut {azimuth}°, elevación {elevation}°</translation>
    </message>
    <message>
      <source>Back to the point's own plane</source>
      <translation>Volver al plano propio del punto</translation>
    </message>
    <message>
      <source>Battery</source>
      <translation>Batería</translation>
    </message>
    <message>
      <source>Battery (Wh)</source>
      <translation>Batería (Wh)</translation>
    </message>
    <message>
      <source>Battery lasts</source>
      <translation>Batería suficiente</translation>
    </message>
    <message>
      <source>Beam shading, April</source>
      <translation>Sombreado de la directa, abril</translation>
    </message>
    <message>
      <source>Beam shading, August</source>
      <translation>Sombreado de la directa, agosto</translation>
    </message>
    <message>
      <source>Beam shading, December</source>
      <translation>Sombreado de la directa, diciembre</translation>
    </message>
    <message>
      <source>Beam shading, February</source>
      <translation>Sombreado de la directa, febrero</translation>
    </message>
    <message>
      <source>Beam shading, January</source>
      <translation>Sombreado de la directa, enero</translation>
    </message>
    <message>
      <source>Beam shading, July</source>
      <translation>Sombreado de la directa, julio</translation>
    </message>
    <message>
      <source>Beam shading, June</source>
      <translation>Sombreado de la directa, junio</translation>
    </message>
    <message>
      <source>Beam shading, March</source>
      <translation>Sombreado de la directa, marzo</translation>
    </message>
    <message>
      <source>Beam shading, May</source>
      <translation>Sombreado de la directa, mayo</translation>
    </message>
    <message>
      <source>Beam shading, November</source>
      <translation>Sombreado de la directa, noviembre</translation>
    </message>
    <message>
      <source>Beam shading, October</source>
      <translation>Sombreado de la directa, octubre</translation>
    </message>
    <message>
      <source>Beam shading, September</source>
      <translation>Sombreado de la directa, septiembre</translation>
    </message>
    <message>
      <source>Beam shading, year</source>
      <translation>Sombreado de la directa, año</translation>
    </message>
    <message>
      <source>Best azimuth</source>
      <translation>Acimut óptimo</translation>
    </message>
    <message>
      <source>Best for months</source>
      <translation>Óptimo para los meses</translation>
    </message>
    <message>
      <source>Best plane</source>
      <translation>Plano óptimo</translation>
    </message>
    <message>
      <source>Best plane here</source>
      <translation>Plano óptimo aquí</translation>
    </message>
    <message>
      <source>Best tilt</source>
      <translation>Inclinación óptima</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>Pincel</translation>
    </message>
    <message>
      <source>Calibrate lens</source>
      <translation>Calibrar objetivo</translation>
    </message>
    <message>
      <source>Camera pitch (°)</source>
      <translation>Cabeceo de la cámara (°)</translation>
    </message>
    <message>
      <source>Camera roll (°)</source>
      <translation>Alabeo de la cámara (°)</translation>
    </message>
    <message>
      <source>Camera's time zone</source>
      <translation>Zona horaria de la cámara</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>Charger's efficiency</source>
      <translation>Rendimiento del regulador</translation>
    </message>
    <message>
      <source>Charger's limit (W)</source>
      <translation>Límite del regulador (W)</translation>
    </message>
    <message>
      <source>Charging efficiency</source>
      <translation>Rendimiento de carga</translation>
    </message>
    <message>
      <source>Charts</source>
      <translation>Gráficos</translation>
    </message>
    <message>
      <source>Choosing versions that fit QGIS's own packages…</source>
      <translation>Eligiendo versiones compatibles con los paquetes propios de QGIS…</translation>
    </message>
    <message>
      <source>Click a distant landmark in the photo, such as a mast or a roof's corner.</source>
      <translation>Haga clic en un punto de referencia lejano de la foto, como un mástil o la esquina de un tejado.</translation>
    </message>
    <message>
      <source>Click an assessed point on the map.</source>
      <translation>Haga clic en un punto evaluado del mapa.</translation>
    </message>
    <message>
      <source>Click points on the map</source>
      <translation>Elegir puntos en el mapa</translation>
    </message>
    <message>
      <source>Click the corners, then right-click to fill. Esc starts again.</source>
      <translation>Haga clic en los vértices y luego clic derecho para rellenar. Esc vuelve a empezar.</translation>
    </message>
    <message>
      <source>Click the middle of the sun in the photo.</source>
      <translation>Haga clic en el centro del sol en la foto.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. Empty with a tilt: towards the equator.</source>
      <translation>En sentido horario desde el norte geográfico: 90 es el este y 180 el sur. Vacío con una inclinación: hacia el ecuador.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. Empty: each point keeps its own.</source>
      <translation>En sentido horario desde el norte geográfico: 90 es el este y 180 el sur. Vacío: cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Correct a point's sky</source>
      <translation>Corregir el cielo de un punto</translation>
    </message>
    <message>
      <source>Corrections made by hand, at {count} of the points, stay in the input but are not in the output. Recalculate keeps them.</source>
      <translation>Las correcciones manuales de {count} de los puntos siguen en la entrada, pero no están en la salida. «Recalcular» las conserva.</translation>
    </message>
    <message>
      <source>Coverage and errors</source>
      <translation>Cobertura y errores</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Créditos</translation>
    </message>
    <message>
      <source>Daily load</source>
      <translation>Consumo diario</translation>
    </message>
    <message>
      <source>Day and night, or only by day if a night load is given.</source>
      <translation>Día y noche, o solo de día si se indica un consumo nocturno.</translation>
    </message>
    <message>
      <source>Diffuse shading</source>
      <translation>Sombreado de la difusa</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <source>Discharging efficiency</source>
      <translation>Rendimiento de descarga</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disco</translation>
    </message>
    <message>
      <source>Distance along</source>
      <translation>Distancia sobre la línea</translation>
    </message>
    <message>
      <source>Distance moved</source>
      <translation>Distancia desplazada</translation>
    </message>
    <message>
      <source>Dome</source>
      <translation>Bóveda</translation>
    </message>
    <message>
      <source>Doubtful: {count}</source>
      <translation>Dudosos: {count}</translation>
    </message>
    <message>
      <source>Doubtful: {number} of {count}</source>
      <translation>Dudosos: {number} de {count}</translation>
    </message>
    <message>
      <source>Downloading and unpacking…</source>
      <translation>Descargando y descomprimiendo…</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Arrastrar</translation>
    </message>
    <message>
      <source>Drag around the middle until the compass fits the photo.</source>
      <translation>Arrastre alrededor del centro hasta que la brújula encaje con la foto.</translation>
    </message>
    <message>
      <source>Drag the circle's edge to resize it, or its inside to move it onto the rim.</source>
      <translation>Arrastre el borde del círculo para cambiar su tamaño, o su interior para llevarlo al borde de la imagen.</translation>
    </message>
    <message>
      <source>Draws assessed points in one of the ready styles, with map tips and a tidy form.
The classes are fixed, so that any two maps compare, and the layer looks the same for a colleague without the plugin.</source>
      <translation>Dibuja los puntos evaluados con uno de los estilos predefinidos, con avisos del mapa y un formulario ordenado.
Las clases son fijas, de modo que todos los mapas son comparables, y la capa se ve igual para quien no tenga el complemento.</translation>
    </message>
    <message>
      <source>E</source>
      <translation>E</translation>
    </message>
    <message>
      <source>Each array's, clockwise from true north: 90 is east, 180 south. Empty: its field azimuth if it has one, else each point keeps its own.</source>
      <translation>El de cada generador, en sentido horario desde el norte geográfico: 90 es el este y 180 el sur. Vacío: su campo azimuth si lo tiene; si no, cada punto conserva el suyo.</translation>
    </message>
    <message>
      <source>Each array's, from 0 (level) to 90. Empty: its field tilt if it has one, else each point keeps its own.</source>
      <translation>La de cada generador, de 0 (horizontal) a 90. Vacío: su campo tilt si lo tiene; si no, cada punto conserva la suya.</translation>
    </message>
    <message>
      <source>Each with the reason.</source>
      <translation>Cada uno con el motivo.</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Editado</translation>
    </message>
    <message>
      <source>Empty: Solar shading report.</source>
      <translation>Vacío: Informe de sombreado solar.</translation>
    </message>
    <message>
      <source>Energy unmet</source>
      <translation>Energía no cubierta</translation>
    </message>
    <message>
      <source>Export corrected masks</source>
      <translation>Exportar máscaras corregidas</translation>
    </message>
    <message>
      <source>Export to simulators</source>
      <translation>Exportar a simuladores</translation>
    </message>
    <message>
      <source>Exported files</source>
      <translation>Archivos exportados</translation>
    </message>
    <message>
      <source>Fail</source>
      <translation>No cumple</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fallido</translation>
    </message>
    <message>
      <source>Failed (see the note)</source>
      <translation>Fallido (véase la nota)</translation>
    </message>
    <message>
      <source>Field of view (°)</source>
      <translation>Campo de visión (°)</translation>
    </message>
    <message>
      <source>Figures are for</source>
      <translation>Cifras calculadas para</translation>
    </message>
    <message>
      <source>Find the photos…</source>
      <translation>Buscar las fotos…</translation>
    </message>
    <message>
      <source>Fisheye disk</source>
      <translation>Disco del ojo de pez</translation>
    </message>
    <message>
      <source>Fisheye photos are mirrored</source>
      <translation>Las fotos de ojo de pez están reflejadas</translation>
    </message>
    <message>
      <source>Fisheye views</source>
      <translation>Vistas de ojo de pez</translation>
    </message>
    <message>
      <source>Fits a lens file to 10 to 20 photos of a flat checkerboard.
Show the board in every part of the disk, close to the rim too, and at different slants. A picture beside the lens file shows where the corners lay and their errors; the log names the photos that were dropped.</source>
      <translation>Ajusta un archivo de objetivo a entre 10 y 20 fotos de un damero plano.
Muestre el damero en todas las zonas del disco, también cerca del borde, y con distintas inclinaciones. Una imagen junto al archivo de objetivo muestra dónde estaban las esquinas y sus errores; el registro nombra las fotos descartadas.</translation>
    </message>
    <message>
      <source>Folder of checkerboard photos</source>
      <translation>Carpeta de fotos del damero</translation>
    </message>
    <message>
      <source>Folder of horizon files</source>
      <translation>Carpeta de archivos de horizonte</translation>
    </message>
    <message>
      <source>Folder of masks</source>
      <translation>Carpeta de máscaras</translation>
    </message>
    <message>
      <source>Folder of photos</source>
      <translation>Carpeta de fotos</translation>
    </message>
    <message>
      <source>Folder of the photos</source>
      <translation>Carpeta de las fotos</translation>
    </message>
    <message>
      <source>For Mapillary and Google: headers called key and, for signing, secret.</source>
      <translation>Para Mapillary y Google: cabeceras llamadas key y, para firmar, secret.</translation>
    </message>
    <message>
      <source>For a large survey: only the map, the tables and the method.</source>
      <translation>Para un estudio grande: solo el mapa, las tablas y el método.</translation>
    </message>
    <message>
      <source>For cameras without GPS: a table of photo, latitude, longitude, time and heading, or a track.</source>
      <translation>Para cámaras sin GPS: una tabla con las columnas photo, latitude, longitude, time y heading, o un track.</translation>
    </message>
    <message>
      <source>For files that name no position. South is negative.</source>
      <translation>Para archivos sin posición. El sur es negativo.</translation>
    </message>
    <message>
      <source>For files that name no position. West is negative.</source>
      <translation>Para archivos sin posición. El oeste es negativo.</translation>
    </message>
    <message>
      <source>For fisheye pictures that have east on the right when north is at the top.</source>
      <translation>Para imágenes de ojo de pez que tienen el este a la derecha cuando el norte está arriba.</translation>
    </message>
    <message>
      <source>For google: a run that needs more says how many and buys nothing. 0 only counts them.</source>
      <translation>Para google: una ejecución que necesite más indica cuántas y no compra nada. 0 solo las cuenta.</translation>
    </message>
    <message>
      <source>For pairs of azimuth and height. north: east is 90. south: east is -90, as in PV*SOL. equator: east is -90, as in PVsyst. auto tells them apart where it can.</source>
      <translation>Para pares de acimut y altura. north: el este es 90. south: el este es -90, como en PV*SOL. equator: el este es -90, como en PVsyst. auto los distingue cuando puede.</translation>
    </message>
    <message>
      <source>For the style month: 1 is January.</source>
      <translation>Para el estilo month: 1 es enero.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>From 0 (level) to 90. Empty: each point keeps its own.</source>
      <translation>De 0 (horizontal) a 90. Vacío: cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>From 0 (level) to 90. Empty: that of the site's best unshaded plane.</source>
      <translation>De 0 (horizontal) a 90. Vacío: la del mejor plano sin sombra del lugar.</translation>
    </message>
    <message>
      <source>From 128 to 4096.</source>
      <translation>De 128 a 4096.</translation>
    </message>
    <message>
      <source>From azimuth</source>
      <translation>Desde el acimut</translation>
    </message>
    <message>
      <source>From elevation</source>
      <translation>Desde la elevación</translation>
    </message>
    <message>
      <source>From sunset to sunrise. Empty: the same as by day.</source>
      <translation>De la puesta a la salida del sol. Vacío: igual que de día.</translation>
    </message>
    <message>
      <source>Gain in light</source>
      <translation>Ganancia de irradiación</translation>
    </message>
    <message>
      <source>Gain in solar access</source>
      <translation>Ganancia de acceso solar</translation>
    </message>
    <message>
      <source>Gain in yield</source>
      <translation>Ganancia de producción</translation>
    </message>
    <message>
      <source>Getting the weather…</source>
      <translation>Obteniendo los datos meteorológicos…</translation>
    </message>
    <message>
      <source>Gives assessed points new figures for another plane, heading or weather, from their stored domes. It needs neither the photos nor the model.
Each point keeps its plane, heading, weather source and albedo unless you give new ones, here or by typing them into its row. Angles may be expressions: "heading" + 90 turns every point by a quarter.</source>
      <translation>Da a los puntos evaluados nuevos valores para otro plano, rumbo o meteorología, a partir de sus bóvedas guardadas. No necesita las fotos ni el modelo.
Cada punto conserva su plano, rumbo, fuente meteorológica y albedo, salvo que indique otros aquí o los escriba en su fila. Los ángulos pueden ser expresiones: "heading" + 90 gira cada punto un cuarto de vuelta.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. The source google runs only if you state that your own agreement allows it.</source>
      <translation>Las condiciones estándar de Google restringen la obtención de datos a partir de Street View. La fuente google solo funciona si declara que su propio contrato lo permite.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Rumbo</translation>
    </message>
    <message>
      <source>Heading (°)</source>
      <translation>Rumbo (°)</translation>
    </message>
    <message>
      <source>Heading: the azimuth of the picture's top edge</source>
      <translation>Rumbo: el acimut del borde superior de la imagen</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Altura</translation>
    </message>
    <message>
      <source>Height of the points (m)</source>
      <translation>Altura de los puntos (m)</translation>
    </message>
    <message>
      <source>Height of what is planned (m)</source>
      <translation>Altura de lo proyectado (m)</translation>
    </message>
    <message>
      <source>Highest: point {number}</source>
      <translation>Máximo: punto {number}</translation>
    </message>
    <message>
      <source>Horizon under an overhang</source>
      <translation>Horizonte bajo un voladizo</translation>
    </message>
    <message>
      <source>Hour (UTC{offset})</source>
      <translation>Hora (UTC{offset})</translation>
    </message>
    <message>
      <source>Hour, standard time ({zone})</source>
      <translation>Hora estándar ({zone})</translation>
    </message>
    <message>
      <source>Hourly data from the POWER project of NASA's Langley Research Center.</source>
      <translation>Datos horarios del proyecto POWER del Langley Research Center de la NASA.</translation>
    </message>
    <message>
      <source>Hours unmet</source>
      <translation>Horas no cubiertas</translation>
    </message>
    <message>
      <source>How far a fisheye photo's right edge was raised, or a panorama's right side lowered.</source>
      <translation>Cuánto se levantó el borde derecho de una foto de ojo de pez, o se bajó el lado derecho de una panorámica.</translation>
    </message>
    <message>
      <source>How far a fisheye photo's top edge, or a panorama's centre, was raised.</source>
      <translation>Cuánto se levantó el borde superior de una foto de ojo de pez, o el centro de una panorámica.</translation>
    </message>
    <message>
      <source>How far from a point its panorama may be, from 1 to 200. Beyond about 15 it may be of another street.</source>
      <translation>Distancia máxima entre un punto y su panorámica, de 1 a 200. A partir de unos 15 puede ser de otra calle.</translation>
    </message>
    <message>
      <source>How the figures are made</source>
      <translation>Cómo se obtienen los valores</translation>
    </message>
    <message>
      <source>How the fisheye lens maps angles to the picture.</source>
      <translation>Cómo proyecta el objetivo de ojo de pez los ángulos en la imagen.</translation>
    </message>
    <message>
      <source>Hurts most in</source>
      <translation>Perjudica más en</translation>
    </message>
    <message>
      <source>Id of each array</source>
      <translation>Id de cada generador</translation>
    </message>
    <message>
      <source>Import horizons</source>
      <translation>Importar horizontes</translation>
    </message>
    <message>
      <source>In the dialog, {name} is “{label}”.</source>
      <translation>En el diálogo, {name} es «{label}».</translation>
    </message>
    <message>
      <source>Inner corners of the board</source>
      <translation>Esquinas interiores del damero</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>Inspector</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>Install again</source>
      <translation>Reinstalar</translation>
    </message>
    <message>
      <source>Install python3-h5py with OSGeo4W Setup, and Microsoft's latest Visual C++ runtime. Then restart QGIS and install again.</source>
      <translation>Instale python3-h5py con OSGeo4W Setup y el entorno de ejecución de Visual C++ más reciente de Microsoft. Después reinicie QGIS y reinstale.</translation>
    </message>
    <message>
      <source>Install the Python packages…</source>
      <translation>Instalar los paquetes de Python…</translation>
    </message>
    <message>
      <source>Installed in the profile</source>
      <translation>Instalado en el perfil</translation>
    </message>
    <message>
      <source>Installed. Restart QGIS to use the new packages.</source>
      <translation>Instalado. Reinicie QGIS para usar los nuevos paquetes.</translation>
    </message>
    <message>
      <source>Installing…</source>
      <translation>Instalando…</translation>
    </message>
    <message>
      <source>Its rated power.</source>
      <translation>Su potencia nominal.</translation>
    </message>
    <message>
      <source>Its whole capacity: amp-hours times volts.</source>
      <translation>Su capacidad total: amperios-hora por voltios.</translation>
    </message>
    <message>
      <source>Judge by</source>
      <translation>Juzgar por</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Clave</translation>
    </message>
    <message>
      <source>Landmark</source>
      <translation>Referencia</translation>
    </message>
    <message>
      <source>Latitude</source>
      <translation>Latitud</translation>
    </message>
    <message>
      <source>Latitude (°)</source>
      <translation>Latitud (°)</translation>
    </message>
    <message>
      <source>Layers under the map</source>
      <translation>Capas de fondo del mapa</translation>
    </message>
    <message>
      <source>Leave out the points' own pages</source>
      <translation>Omitir las páginas de cada punto</translation>
    </message>
    <message>
      <source>Length of the wedges (m)</source>
      <translation>Longitud de los sectores (m)</translation>
    </message>
    <message>
      <source>Lens file</source>
      <translation>Archivo de objetivo</translation>
    </message>
    <message>
      <source>Lens projection</source>
      <translation>Proyección del objetivo</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Licencia</translation>
    </message>
    <message>
      <source>Light lost</source>
      <translation>Irradiación perdida</translation>
    </message>
    <message>
      <source>Light lost a year</source>
      <translation>Irradiación perdida al año</translation>
    </message>
    <message>
      <source>Light lost to shade</source>
      <translation>Pérdidas por sombras</translation>
    </message>
    <message>
      <source>Light lost to shade: {month}</source>
      <translation>Pérdidas por sombras: {month}</translation>
    </message>
    <message>
      <source>Light lost, April</source>
      <translation>Irradiación perdida, abril</translation>
    </message>
    <message>
      <source>Light lost, August</source>
      <translation>Irradiación perdida, agosto</translation>
    </message>
    <message>
      <source>Light lost, December</source>
      <translation>Irradiación perdida, diciembre</translation>
    </message>
    <message>
      <source>Light lost, February</source>
      <translation>Irradiación perdida, febrero</translation>
    </message>
    <message>
      <source>Light lost, January</source>
      <translation>Irradiación perdida, enero</translation>
    </message>
    <message>
      <source>Light lost, January to December; grey is 100 %</source>
      <translation>Irradiación perdida, de enero a diciembre; el gris es el 100 %</translation>
    </message>
    <message>
      <source>Light lost, July</source>
      <translation>Irradiación perdida, julio</translation>
    </message>
    <message>
      <source>Light lost, June</source>
      <translation>Irradiación perdida, junio</translation>
    </message>
    <message>
      <source>Light lost, March</source>
      <translation>Irradiación perdida, marzo</translation>
    </message>
    <message>
      <source>Light lost, May</source>
      <translation>Irradiación perdida, mayo</translation>
    </message>
    <message>
      <source>Light lost, November</source>
      <translation>Irradiación perdida, noviembre</translation>
    </message>
    <message>
      <source>Light lost, October</source>
      <translation>Irradiación perdida, octubre</translation>
    </message>
    <message>
      <source>Light lost, September</source>
      <translation>Irradiación perdida, septiembre</translation>
    </message>
    <message>
      <source>Light on the plane</source>
      <translation>Irradiación en el plano</translation>
    </message>
    <message>
      <source>Light on the plane, mean</source>
      <translation>Irradiación en el plano, media</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Limitaciones</translation>
    </message>
    <message>
      <source>Lines are sun paths.</source>
      <translation>Las líneas son trayectorias solares.</translation>
    </message>
    <message>
      <source>Load (W)</source>
      <translation>Consumo (W)</translation>
    </message>
    <message>
      <source>Load table</source>
      <translation>Perfil de consumo</translation>
    </message>
    <message>
      <source>Logo</source>
      <translation>Logotipo</translation>
    </message>
    <message>
      <source>Longitude</source>
      <translation>Longitud</translation>
    </message>
    <message>
      <source>Longitude (°)</source>
      <translation>Longitud (°)</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Ver</translation>
    </message>
    <message>
      <source>Lowest allowed charge</source>
      <translation>Estado de carga mínimo permitido</translation>
    </message>
    <message>
      <source>Lowest charge</source>
      <translation>Estado de carga mínimo</translation>
    </message>
    <message>
      <source>Lowest: point {number}</source>
      <translation>Mínimo: punto {number}</translation>
    </message>
    <message>
      <source>Made with SkyShade, QGIS and pvlib. The sky is found by the method of “Pixel-Wise Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient Boosting”, unless a mask was supplied.</source>
      <translation>Elaborado con SkyShade, QGIS y pvlib. El cielo se detecta con el método de «Pixel-Wise Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient Boosting», salvo que se haya aportado una máscara.</translation>
    </message>
    <message>
      <source>Map: {rights}</source>
      <translation>Mapa: {rights}</translation>
    </message>
    <message>
      <source>Mask</source>
      <translation>Máscara</translation>
    </message>
    <message>
      <source>Mask confidence</source>
      <translation>Confianza de la máscara</translation>
    </message>
    <message>
      <source>Mask quality</source>
      <translation>Calidad de la máscara</translation>
    </message>
    <message>
      <source>Masks</source>
      <translation>Máscaras</translation>
    </message>
    <message>
      <source>Masks written: {count}</source>
      <translation>Máscaras escritas: {count}</translation>
    </message>
    <message>
      <source>Mean TSRF</source>
      <translation>TSRF medio</translation>
    </message>
    <message>
      <source>Mean access</source>
      <translation>Acceso medio</translation>
    </message>
    <message>
      <source>Mean kWh per kWp</source>
      <translation>Media de kWh por kWp</translation>
    </message>
    <message>
      <source>Mean sky view factor</source>
      <translation>Factor de visión del cielo medio</translation>
    </message>
    <message>
      <source>Mean solar access</source>
      <translation>Acceso solar medio</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Indicador</translation>
    </message>
    <message>
      <source>Merge repeat shots within (m)</source>
      <translation>Fusionar tomas repetidas a menos de (m)</translation>
    </message>
    <message>
      <source>Merged photos</source>
      <translation>Fotos fusionadas</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>Mismatch within a partly shaded string of panels is not modelled, and usually makes the electrical loss larger. Real years differ from a typical one. The figures are estimates, not a guarantee of yield or an approval by any incentive programme.</source>
      <translation>No se modela el desajuste dentro de una cadena de paneles parcialmente sombreada, que suele aumentar la pérdida eléctrica. Los años reales difieren del año típico. Los valores son estimaciones, no una garantía de producción ni la aprobación de ningún programa de incentivos.</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Falta</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Model folder</source>
      <translation>Carpeta del modelo</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mes</translation>
    </message>
    <message>
      <source>Monthly bars</source>
      <translation>Barras mensuales</translation>
    </message>
    <message>
      <source>Months</source>
      <translation>Meses</translation>
    </message>
    <message>
      <source>Months for the best plane</source>
      <translation>Meses para el plano óptimo</translation>
    </message>
    <message>
      <source>Months in leaf</source>
      <translation>Meses con hojas</translation>
    </message>
    <message>
      <source>Months of the pictures</source>
      <translation>Meses de las imágenes</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Más</translation>
    </message>
    <message>
      <source>More scales find finer twigs and take longer.</source>
      <translation>Con más escalas se detectan ramas más finas, pero se tarda más.</translation>
    </message>
    <message>
      <source>Most billable requests</source>
      <translation>Máximo de peticiones facturables</translation>
    </message>
    <message>
      <source>Moves and resizes the circle of a fisheye photo</source>
      <translation>Mueve y redimensiona el círculo de una foto de ojo de pez</translation>
    </message>
    <message>
      <source>My agreement with Google allows this use</source>
      <translation>Mi contrato con Google permite este uso</translation>
    </message>
    <message>
      <source>N</source>
      <translation>N</translation>
    </message>
    <message>
      <source>N NE E SE S SW W NW</source>
      <translation>N NE E SE S SO O NO</translation>
    </message>
    <message>
      <source>Name of each point</source>
      <translation>Nombre de cada punto</translation>
    </message>
    <message>
      <source>Next doubtful point, worst first</source>
      <translation>Siguiente punto dudoso, los peores primero</translation>
    </message>
    <message>
      <source>Night load (W)</source>
      <translation>Consumo nocturno (W)</translation>
    </message>
    <message>
      <source>No figure</source>
      <translation>Sin valor</translation>
    </message>
    <message>
      <source>No figures</source>
      <translation>Sin valores</translation>
    </message>
    <message>
      <source>No mask was written. Correct points in the Inspector and save them first.</source>
      <translation>No se escribió ninguna máscara. Corrija antes algunos puntos en el Inspector y guárdelos.</translation>
    </message>
    <message>
      <source>No obstacle in the photo takes even 0.1 % of the light.</source>
      <translation>Ningún obstáculo de la foto quita siquiera el 0,1 % de la irradiación.</translation>
    </message>
    <message>
      <source>No point has a position, so there is no map.</source>
      <translation>Ningún punto tiene posición, por lo que no hay mapa.</translation>
    </message>
    <message>
      <source>No verdict</source>
      <translation>Sin dictamen</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>N.º</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Norte</translation>
    </message>
    <message>
      <source>North from</source>
      <translation>Origen del norte</translation>
    </message>
    <message>
      <source>North is set. From this far, the position's error may put it {angle}° out.</source>
      <translation>Norte fijado. A esta distancia, el error de posición puede desviarlo {angle}°.</translation>
    </message>
    <message>
      <source>North is unknown. Set it with the North tool.</source>
      <translation>Se desconoce el norte. Fíjelo con la herramienta Norte.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <source>Now click the same landmark on the map.</source>
      <translation>Ahora haga clic en la misma referencia en el mapa.</translation>
    </message>
    <message>
      <source>Obstacle</source>
      <translation>Obstáculo</translation>
    </message>
    <message>
      <source>Obstacles</source>
      <translation>Obstáculos</translation>
    </message>
    <message>
      <source>Obstacles and what-if</source>
      <translation>Obstáculos y escenarios</translation>
    </message>
    <message>
      <source>Obstacles for each point</source>
      <translation>Obstáculos por punto</translation>
    </message>
    <message>
      <source>Of the hours, such as Asia/Tokyo or +05:30, always without daylight saving. Empty: each point's own civil zone.</source>
      <translation>La de las horas, como Asia/Tokyo o +05:30, siempre sin horario de verano. Vacío: la zona oficial de cada punto.</translation>
    </message>
    <message>
      <source>Off-grid battery</source>
      <translation>Batería de sistema aislado</translation>
    </message>
    <message>
      <source>Offset of the heading tag (°)</source>
      <translation>Desfase de la etiqueta de rumbo (°)</translation>
    </message>
    <message>
      <source>Older than {oldest}</source>
      <translation>Anterior a {oldest}</translation>
    </message>
    <message>
      <source>Open solid angle</source>
      <translation>Ángulo sólido abierto</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Contorno</translation>
    </message>
    <message>
      <source>PNG masks, white for sky, used instead of the model for photos of the same relative path and stem.</source>
      <translation>Máscaras PNG, con el cielo en blanco, que sustituyen al modelo en las fotos con la misma ruta relativa y el mismo nombre base.</translation>
    </message>
    <message>
      <source>PV yield</source>
      <translation>Producción FV</translation>
    </message>
    <message>
      <source>PV yield (kWh/kWp a year)</source>
      <translation>Producción FV (kWh/kWp al año)</translation>
    </message>
    <message>
      <source>PV yield, mean</source>
      <translation>Producción FV, media</translation>
    </message>
    <message>
      <source>Package</source>
      <translation>Paquete</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Página {page} de {pages}</translation>
    </message>
    <message>
      <source>Paint over the mistake. Zoom in for finer work; the right button pans.</source>
      <translation>Pinte sobre el error. Amplíe para trabajar con más detalle; el botón derecho desplaza la vista.</translation>
    </message>
    <message>
      <source>Panel</source>
      <translation>Panel</translation>
    </message>
    <message>
      <source>Panel (Wp)</source>
      <translation>Panel (Wp)</translation>
    </message>
    <message>
      <source>Panel azimuth (°)</source>
      <translation>Acimut del panel (°)</translation>
    </message>
    <message>
      <source>Panel tilt (°)</source>
      <translation>Inclinación del panel (°)</translation>
    </message>
    <message>
      <source>Panoramas to fisheye views</source>
      <translation>Panorámicas a vistas de ojo de pez</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papel</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Cumple</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>Foto</translation>
    </message>
    <message>
      <source>Photo field</source>
      <translation>Campo de la foto</translation>
    </message>
    <message>
      <source>Photos and masks</source>
      <translation>Fotos y máscaras</translation>
    </message>
    <message>
      <source>Photos that follow one another, this close and of the same view, become one point whose sky is sky in all of them. 0 merges nothing.</source>
      <translation>Las fotos consecutivas, así de cercanas y de la misma vista, forman un solo punto cuyo cielo es el que es cielo en todas ellas. 0 no fusiona nada.</translation>
    </message>
    <message>
      <source>Picture's date</source>
      <translation>Fecha de la imagen</translation>
    </message>
    <message>
      <source>Picture's page</source>
      <translation>Página de la imagen</translation>
    </message>
    <message>
      <source>Pictures from</source>
      <translation>Imágenes desde</translation>
    </message>
    <message>
      <source>Pictures until</source>
      <translation>Imágenes hasta</translation>
    </message>
    <message>
      <source>Plane and north</source>
      <translation>Plano y norte</translation>
    </message>
    <message>
      <source>Plane from</source>
      <translation>Origen del plano</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punto</translation>
    </message>
    <message>
      <source>Point {number}</source>
      <translation>Punto {number}</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <source>Points after the change</source>
      <translation>Puntos tras el cambio</translation>
    </message>
    <message>
      <source>Points or lines</source>
      <translation>Puntos o líneas</translation>
    </message>
    <message>
      <source>Points that matched nothing</source>
      <translation>Puntos sin asignar</translation>
    </message>
    <message>
      <source>Points with a battery</source>
      <translation>Puntos con batería</translation>
    </message>
    <message>
      <source>Points with photos</source>
      <translation>Puntos con fotos</translation>
    </message>
    <message>
      <source>Points with sun figures</source>
      <translation>Puntos con valores solares</translation>
    </message>
    <message>
      <source>Points without sun figures</source>
      <translation>Puntos sin valores solares</translation>
    </message>
    <message>
      <source>Points without sun figures: {count}. They are in no mean; the notes say why.</source>
      <translation>Puntos sin valores solares: {count}. No entran en ninguna media; las notas explican por qué.</translation>
    </message>
    <message>
      <source>Polygon</source>
      <translation>Polígono</translation>
    </message>
    <message>
      <source>Polygons or lines. Without them, the points are summed up by their id alone.</source>
      <translation>Polígonos o líneas. Sin ellos, los puntos se resumen solo por su id.</translation>
    </message>
    <message>
      <source>Polygons with heights. They stand on level ground and are solid all year.</source>
      <translation>Polígonos con alturas. Se apoyan en suelo llano y son opacos todo el año.</translation>
    </message>
    <message>
      <source>Position error</source>
      <translation>Error de posición</translation>
    </message>
    <message>
      <source>Positions (CSV or GPX)</source>
      <translation>Posiciones (CSV o GPX)</translation>
    </message>
    <message>
      <source>Positions (CSV)</source>
      <translation>Posiciones (CSV)</translation>
    </message>
    <message>
      <source>Prepared by</source>
      <translation>Elaborado por</translation>
    </message>
    <message>
      <source>Prepared by {author}</source>
      <translation>Elaborado por {author}</translation>
    </message>
    <message>
      <source>Prepared for</source>
      <translation>Elaborado para</translation>
    </message>
    <message>
      <source>Prepared for {client}</source>
      <translation>Elaborado para {client}</translation>
    </message>
    <message>
      <source>Previous doubtful point</source>
      <translation>Punto dudoso anterior</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Proveedor</translation>
    </message>
    <message>
      <source>QGIS's Python has no pip. Install your system's python3-pip, then restart QGIS.</source>
      <translation>El Python de QGIS no tiene pip. Instale el python3-pip de su sistema y reinicie QGIS.</translation>
    </message>
    <message>
      <source>QGIS's Python was not found in {folder}. Install the packages by hand.</source>
      <translation>No se encontró el Python de QGIS en {folder}. Instale los paquetes a mano.</translation>
    </message>
    <message>
      <source>QGIS's own</source>
      <translation>Propio de QGIS</translation>
    </message>
    <message>
      <source>QGIS's own packages are never replaced, and these are too old: {packages}. Update them with the program that installed QGIS, or use the QGIS from conda-forge.</source>
      <translation>Los paquetes propios de QGIS nunca se sustituyen, y estos son demasiado antiguos: {packages}. Actualícelos con el programa que instaló QGIS o use el QGIS de conda-forge.</translation>
    </message>
    <message>
      <source>QGIS's own, but older than {oldest}</source>
      <translation>Propio de QGIS, pero anterior a {oldest}</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Calidad</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Ranks each point's obstacles by the light and yield that they cost, as wedges that point at them on the map.
To ask what if, clear a sector, put bare crowns in leaf, or add planned buildings and trees. The changed points become a new layer with each one's gain, and the wedges then show what is left. The input is never changed.
A photo cannot show what stands behind an obstacle, so its removal may gain less.</source>
      <translation>Ordena los obstáculos de cada punto por la irradiación y la producción que restan, como sectores que los señalan en el mapa.
Para probar un escenario, despeje un sector, cubra de hojas las copas desnudas o añada edificios y árboles proyectados. Los puntos modificados forman una capa nueva con la ganancia de cada uno, y los sectores muestran entonces lo que queda. La entrada nunca se modifica.
Una foto no muestra lo que hay detrás de un obstáculo, así que al quitarlo la ganancia puede ser menor.</translation>
    </message>
    <message>
      <source>Reading the photo…</source>
      <translation>Leyendo la foto…</translation>
    </message>
    <message>
      <source>Recalculate</source>
      <translation>Recalcular</translation>
    </message>
    <message>
      <source>Recalculated points</source>
      <translation>Puntos recalculados</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Report (PDF)</source>
      <translation>Informe (PDF)</translation>
    </message>
    <message>
      <source>Requests per second</source>
      <translation>Peticiones por segundo</translation>
    </message>
    <message>
      <source>Restart QGIS and install again. If that fails too, use the QGIS from conda-forge: a signed macOS application may refuse added libraries.</source>
      <translation>Reinicie QGIS y reinstale. Si eso también falla, use el QGIS de conda-forge: una aplicación firmada de macOS puede rechazar bibliotecas añadidas.</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Resultados</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>Revertir</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regla</translation>
    </message>
    <message>
      <source>Run Assess photos, or add a layer that it has made.</source>
      <translation>Ejecute «Evaluar fotos» o añada una capa creada con él.</translation>
    </message>
    <message>
      <source>Runs an off-grid system hour by hour at each assessed point, and gives its lowest charge, the hours and energy unmet, and the smallest battery that lasts.
The load is constant, a day and a night load, or a table of 24 hours in local standard time. It needs real weather. A typical year leaves out the worst winters, and a battery loses capacity to cold and age, so allow a margin; nasa gives three real years.</source>
      <translation>Simula hora a hora un sistema aislado en cada punto evaluado y da su estado de carga mínimo, las horas y la energía no cubiertas y la batería más pequeña que basta.
El consumo es constante, uno diurno y otro nocturno, o un perfil de 24 horas en hora estándar local. Necesita datos meteorológicos reales. Un año típico omite los peores inviernos, y una batería pierde capacidad con el frío y la edad, así que deje un margen; nasa da tres años reales.</translation>
    </message>
    <message>
      <source>S</source>
      <translation>S</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save it in the GeoPackage</source>
      <translation>Guardarlo en el GeoPackage</translation>
    </message>
    <message>
      <source>Save the corrections to this point?</source>
      <translation>¿Guardar las correcciones de este punto?</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Guardado.</translation>
    </message>
    <message>
      <source>Scroll to zoom, drag to pan, double-click to see the whole sky.</source>
      <translation>Rueda para ampliar, arrastre para desplazar, doble clic para ver todo el cielo.</translation>
    </message>
    <message>
      <source>Search radius (m)</source>
      <translation>Radio de búsqueda (m)</translation>
    </message>
    <message>
      <source>See note</source>
      <translation>Véase la nota</translation>
    </message>
    <message>
      <source>See-through crowns count as solid in the months in leaf.</source>
      <translation>Las copas ralas cuentan como opacas en los meses con hojas.</translation>
    </message>
    <message>
      <source>Seen from below, with obstacles tinted.</source>
      <translation>Visto desde abajo, con los obstáculos coloreados.</translation>
    </message>
    <message>
      <source>Segment photos</source>
      <translation>Segmentar fotos</translation>
    </message>
    <message>
      <source>Shade</source>
      <translation>Sombra</translation>
    </message>
    <message>
      <source>Shade in one month</source>
      <translation>Sombreado de un mes</translation>
    </message>
    <message>
      <source>Shading, April</source>
      <translation>Sombreado, abril</translation>
    </message>
    <message>
      <source>Shading, April, mean</source>
      <translation>Sombreado, abril, media</translation>
    </message>
    <message>
      <source>Shading, August</source>
      <translation>Sombreado, agosto</translation>
    </message>
    <message>
      <source>Shading, August, mean</source>
      <translation>Sombreado, agosto, media</translation>
    </message>
    <message>
      <source>Shading, December</source>
      <translation>Sombreado, diciembre</translation>
    </message>
    <message>
      <source>Shading, December, mean</source>
      <translation>Sombreado, diciembre, media</translation>
    </message>
    <message>
      <source>Shading, February</source>
      <translation>Sombreado, febrero</translation>
    </message>
    <message>
      <source>Shading, February, mean</source>
      <translation>Sombreado, febrero, media</translation>
    </message>
    <message>
      <source>Shading, January</source>
      <translation>Sombreado, enero</translation>
    </message>
    <message>
      <source>Shading, January, mean</source>
      <translation>Sombreado, enero, media</translation>
    </message>
    <message>
      <source>Shading, July</source>
      <translation>Sombreado, julio</translation>
    </message>
    <message>
      <source>Shading, July, mean</source>
      <translation>Sombreado, julio, media</translation>
    </message>
    <message>
      <source>Shading, June</source>
      <translation>Sombreado, junio</translation>
    </message>
    <message>
      <source>Shading, June, mean</source>
      <translation>Sombreado, junio, media</translation>
    </message>
    <message>
      <source>Shading, March</source>
      <translation>Sombreado, marzo</translation>
    </message>
    <message>
      <source>Shading, March, mean</source>
      <translation>Sombreado, marzo, media</translation>
    </message>
    <message>
      <source>Shading, May</source>
      <translation>Sombreado, mayo</translation>
    </message>
    <message>
      <source>Shading, May, mean</source>
      <translation>Sombreado, mayo, media</translation>
    </message>
    <message>
      <source>Shading, November</source>
      <translation>Sombreado, noviembre</translation>
    </message>
    <message>
      <source>Shading, November, mean</source>
      <translation>Sombreado, noviembre, media</translation>
    </message>
    <message>
      <source>Shading, October</source>
      <translation>Sombreado, octubre</translation>
    </message>
    <message>
      <source>Shading, October, mean</source>
      <translation>Sombreado, octubre, media</translation>
    </message>
    <message>
      <source>Shading, September</source>
      <translation>Sombreado, septiembre</translation>
    </message>
    <message>
      <source>Shading, September, mean</source>
      <translation>Sombreado, septiembre, media</translation>
    </message>
    <message>
      <source>Shading, year</source>
      <translation>Sombreado, año</translation>
    </message>
    <message>
      <source>Shading, year, mean</source>
      <translation>Sombreado, año, media</translation>
    </message>
    <message>
      <source>Share of the year's light that it takes</source>
      <translation>Parte de la irradiación anual que quita</translation>
    </message>
    <message>
      <source>Side of the views (px)</source>
      <translation>Lado de las vistas (px)</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Sky</source>
      <translation>Cielo</translation>
    </message>
    <message>
      <source>Sky view</source>
      <translation>Visión del cielo</translation>
    </message>
    <message>
      <source>Sky view factor</source>
      <translation>Factor de visión del cielo</translation>
    </message>
    <message>
      <source>Sky view factor at most</source>
      <translation>Factor de visión del cielo como máximo</translation>
    </message>
    <message>
      <source>Sky view factor only (see the note)</source>
      <translation>Solo factor de visión del cielo (véase la nota)</translation>
    </message>
    <message>
      <source>Sky view factor, mean</source>
      <translation>Factor de visión del cielo, media</translation>
    </message>
    <message>
      <source>Sky view factor, worst</source>
      <translation>Factor de visión del cielo, peor valor</translation>
    </message>
    <message>
      <source>Sky view factor: the open share of the sky, as a level surface sees it.</source>
      <translation>Factor de visión del cielo: la parte abierta del cielo, tal como la ve una superficie horizontal.</translation>
    </message>
    <message>
      <source>SkyShade Inspector</source>
      <translation>Inspector de SkyShade</translation>
    </message>
    <message>
      <source>SkyShade is ready.</source>
      <translation>SkyShade está listo.</translation>
    </message>
    <message>
      <source>SkyShade is set to work offline. Change that in its settings, and try again.</source>
      <translation>SkyShade está configurado para trabajar sin conexión. Cámbielo en su configuración e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>SkyShade needs more Python packages before it can run.</source>
      <translation>SkyShade necesita más paquetes de Python para funcionar.</translation>
    </message>
    <message>
      <source>SkyShade needs these Python packages: {packages}. Install them from the SkyShade entry of the Plugins menu.</source>
      <translation>SkyShade necesita estos paquetes de Python: {packages}. Instálelos desde la entrada SkyShade del menú Complementos.</translation>
    </message>
    <message>
      <source>SkyShade's Python packages</source>
      <translation>Paquetes de Python de SkyShade</translation>
    </message>
    <message>
      <source>Skyline and costliest obstacles</source>
      <translation>Perfil de obstáculos y los más perjudiciales</translation>
    </message>
    <message>
      <source>Smallest battery</source>
      <translation>Batería mínima</translation>
    </message>
    <message>
      <source>Snap distance (m)</source>
      <translation>Distancia de ajuste (m)</translation>
    </message>
    <message>
      <source>Solar access</source>
      <translation>Acceso solar</translation>
    </message>
    <message>
      <source>Solar access at most</source>
      <translation>Acceso solar como máximo</translation>
    </message>
    <message>
      <source>Solar access by month (%)</source>
      <translation>Acceso solar por mes (%)</translation>
    </message>
    <message>
      <source>Solar access is the share of a year's light that the shade leaves to a panel.</source>
      <translation>El acceso solar es la parte de la irradiación anual que las sombras dejan a un panel.</translation>
    </message>
    <message>
      <source>Solar access on the best unshaded plane</source>
      <translation>Acceso solar en el plano óptimo sin sombras</translation>
    </message>
    <message>
      <source>Solar access on the given plane</source>
      <translation>Acceso solar en el plano indicado</translation>
    </message>
    <message>
      <source>Solar access on the given plane, else on the best unshaded one</source>
      <translation>Acceso solar en el plano indicado o, si no, en el óptimo sin sombras</translation>
    </message>
    <message>
      <source>Solar access, TSRF, sky view factor, PV yield, one month's shade, monthly bars on the points, or their quality.</source>
      <translation>Acceso solar, TSRF, factor de visión del cielo, producción FV, sombreado de un mes, barras mensuales sobre los puntos o su calidad.</translation>
    </message>
    <message>
      <source>Solar access, mean</source>
      <translation>Acceso solar, media</translation>
    </message>
    <message>
      <source>Solar access, worst</source>
      <translation>Acceso solar, peor valor</translation>
    </message>
    <message>
      <source>Solar access: the year's light on the panel with shade, over that without shade.</source>
      <translation>Acceso solar: la irradiación anual sobre el panel con sombras, dividida por la que tendría sin ellas.</translation>
    </message>
    <message>
      <source>Solar shading report</source>
      <translation>Informe de sombreado solar</translation>
    </message>
    <message>
      <source>Some load is unmet</source>
      <translation>Parte del consumo sin cubrir</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Correcto</translation>
    </message>
    <message>
      <source>Sound, edited</source>
      <translation>Correcto, editado</translation>
    </message>
    <message>
      <source>Source of panoramas</source>
      <translation>Fuente de las panorámicas</translation>
    </message>
    <message>
      <source>Spacing along lines (m)</source>
      <translation>Separación a lo largo de las líneas (m)</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Stores the corrections and their figures in the layer</source>
      <translation>Guarda las correcciones y sus valores en la capa</translation>
    </message>
    <message>
      <source>Street pictures: {credit}</source>
      <translation>Imágenes de calle: {credit}</translation>
    </message>
    <message>
      <source>Style</source>
      <translation>Estilo</translation>
    </message>
    <message>
      <source>Style assessed points</source>
      <translation>Aplicar estilo a puntos evaluados</translation>
    </message>
    <message>
      <source>Subfolders are read too.</source>
      <translation>También se leen las subcarpetas.</translation>
    </message>
    <message>
      <source>Such as 4-10. Empty: 5-10 in the north, 11-4 in the south, all year in the tropics.</source>
      <translation>Por ejemplo, 4-10. Vacío: 5-10 en el norte, 11-4 en el sur y todo el año en los trópicos.</translation>
    </message>
    <message>
      <source>Summarise by array</source>
      <translation>Resumir por generador</translation>
    </message>
    <message>
      <source>Summed-up arrays</source>
      <translation>Generadores resumidos</translation>
    </message>
    <message>
      <source>Sums assessed points up by array, roof, street or district: count, mean and worst point, monthly means, rank and verdict.
A point goes to the array that has its id, else to the nearest within the snap distance. It is worked out again on that array's own tilt and azimuth, if it has them.
An array passes or fails only on a plane that you gave, and never passes while one of its points lacks figures. A verdict is no approval by any incentive programme.</source>
      <translation>Resume los puntos evaluados por generador, cubierta, calle o barrio: recuento, media y peor punto, medias mensuales, puesto y dictamen.
Un punto se asigna al generador que tiene su id o, si no, al más cercano dentro de la distancia de ajuste. Se recalcula con la inclinación y el acimut de ese generador, si los tiene.
Un generador solo cumple o no cumple en un plano que usted haya indicado, y nunca cumple mientras a uno de sus puntos le falten valores. Un dictamen no es la aprobación de ningún programa de incentivos.</translation>
    </message>
    <message>
      <source>Sun</source>
      <translation>Sol</translation>
    </message>
    <message>
      <source>Sun elevation gap</source>
      <translation>Diferencia de elevación solar</translation>
    </message>
    <message>
      <source>TSRF</source>
      <translation>TSRF</translation>
    </message>
    <message>
      <source>TSRF (total solar resource fraction): the same light over that on the best tilt and azimuth without shade. It counts orientation as well as shade.</source>
      <translation>TSRF (fracción total del recurso solar): la misma irradiación dividida por la de la inclinación y el acimut óptimos sin sombras. Tiene en cuenta tanto la orientación como las sombras.</translation>
    </message>
    <message>
      <source>Taken</source>
      <translation>Fecha de toma</translation>
    </message>
    <message>
      <source>Takes back all of this point's corrections, saved ones too</source>
      <translation>Deshace todas las correcciones de este punto, incluidas las guardadas</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Términos</translation>
    </message>
    <message>
      <source>The angle across a fisheye photo's visible rim. Clip-on lenses run from 150° to 235°. Not needed for panoramas, or with a lens file.</source>
      <translation>El ángulo que abarca el borde visible de una foto de ojo de pez. Los objetivos de pinza van de 150° a 235°. No hace falta con panorámicas ni con un archivo de objetivo.</translation>
    </message>
    <message>
      <source>The angle across the views.</source>
      <translation>El ángulo que abarcan las vistas.</translation>
    </message>
    <message>
      <source>The array's worst point, or the mean of its points.</source>
      <translation>El peor punto del generador o la media de sus puntos.</translation>
    </message>
    <message>
      <source>The azimuth of a fisheye photo's top edge, or of a panorama's centre column. Empty: from the sun, else from the photo's tag.</source>
      <translation>El acimut del borde superior de una foto de ojo de pez o de la columna central de una panorámica. Vacío: a partir del sol o, si no, de la etiqueta de la foto.</translation>
    </message>
    <message>
      <source>The azimuth of the photo's top edge or centre column. Empty: each point keeps its own.</source>
      <translation>El acimut del borde superior o de la columna central de la foto. Vacío: cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>The battery lasts</source>
      <translation>La batería basta</translation>
    </message>
    <message>
      <source>The client and the site.</source>
      <translation>El cliente y el emplazamiento.</translation>
    </message>
    <message>
      <source>The corners where four squares meet: a board of 9 by 7 squares is 8x6.</source>
      <translation>Las esquinas donde se juntan cuatro casillas: un damero de 9 por 7 casillas es 8x6.</translation>
    </message>
    <message>
      <source>The costliest are kept.</source>
      <translation>Se conservan los más perjudiciales.</translation>
    </message>
    <message>
      <source>The dome is shown without its photo.</source>
      <translation>La bóveda se muestra sin su foto.</translation>
    </message>
    <message>
      <source>The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.</source>
      <translation>La fecha más antigua admitida, como 2022, 2022-05 o 2022-05-30.</translation>
    </message>
    <message>
      <source>The field that holds each photo's path.</source>
      <translation>El campo que contiene la ruta de cada foto.</translation>
    </message>
    <message>
      <source>The field {field} is not used. To use it, give its name as “{label}”.</source>
      <translation>El campo {field} no se usa. Para usarlo, indique su nombre en «{label}».</translation>
    </message>
    <message>
      <source>The first is on top. Empty: the project's visible base maps.</source>
      <translation>La primera queda encima. Vacío: los mapas base visibles del proyecto.</translation>
    </message>
    <message>
      <source>The input is no layer of points or lines. Make one first, with Centroids, Boundary or Create points layer from table.</source>
      <translation>La entrada no es una capa de puntos o líneas. Cree antes una con Centroides, Contorno o Crear capa de puntos a partir de tabla.</translation>
    </message>
    <message>
      <source>The latest date allowed, such as 2024, 2024-09 or 2024-09-15.</source>
      <translation>La fecha más reciente admitida, como 2024, 2024-09 o 2024-09-15.</translation>
    </message>
    <message>
      <source>The layer cannot be edited. Save a copy of it as a GeoPackage.</source>
      <translation>La capa no se puede editar. Guarde una copia como GeoPackage.</translation>
    </message>
    <message>
      <source>The layer did not take the change. {cause}</source>
      <translation>La capa no aceptó el cambio. {cause}</translation>
    </message>
    <message>
      <source>The layer is no writable GeoPackage, so only a project keeps its style.</source>
      <translation>La capa no es un GeoPackage modificable, por lo que solo un proyecto conserva su estilo.</translation>
    </message>
    <message>
      <source>The layer then opens with this style in any project.</source>
      <translation>Así la capa se abre con este estilo en cualquier proyecto.</translation>
    </message>
    <message>
      <source>The months allowed, such as 5-9 or Nov-Mar. Empty: any, but of pictures that are about equally near, one with the trees in leaf.</source>
      <translation>Los meses permitidos, como 5-9 o Nov-Mar. Vacío: todos, pero entre imágenes casi igual de cercanas, una con los árboles con hoja.</translation>
    </message>
    <message>
      <source>The most it delivers. Empty: none.</source>
      <translation>Lo máximo que entrega. Vacío: sin límite.</translation>
    </message>
    <message>
      <source>The output of Summarise, for the map and a table.</source>
      <translation>La salida de «Resumir por generador», para el mapa y una tabla.</translation>
    </message>
    <message>
      <source>The output {layer} has unsaved edits. Choose another output.</source>
      <translation>La salida {layer} tiene ediciones sin guardar. Elija otra salida.</translation>
    </message>
    <message>
      <source>The output {layer} holds corrections made by hand, at {count} of its points, which this run would lose. Choose another output, or use Recalculate for new figures.</source>
      <translation>La salida {layer} contiene correcciones manuales en {count} de sus puntos, que esta ejecución perdería. Elija otra salida o use «Recalcular» para obtener nuevos valores.</translation>
    </message>
    <message>
      <source>The packages could not be installed: {error}</source>
      <translation>No se pudieron instalar los paquetes: {error}</translation>
    </message>
    <message>
      <source>The point is as it was assessed. Save to store that, or undo.</source>
      <translation>El punto está como se evaluó. Guarde para conservarlo así, o deshaga.</translation>
    </message>
    <message>
      <source>The point is no longer in the layer, or a filter hides it.</source>
      <translation>El punto ya no está en la capa, o un filtro lo oculta.</translation>
    </message>
    <message>
      <source>The projection of the views.</source>
      <translation>La proyección de las vistas.</translation>
    </message>
    <message>
      <source>The sector is open above this; 0 removes all that is in it. A number, or the name of a field.</source>
      <translation>Por encima, el sector queda abierto; 0 quita todo lo que hay en él. Un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>The share of a surplus that is stored. About 0.85 for lead-acid.</source>
      <translation>La parte de un excedente que se almacena. En torno a 0,85 para plomo-ácido.</translation>
    </message>
    <message>
      <source>The share of light that the ground reflects.</source>
      <translation>La parte de la luz que refleja el suelo.</translation>
    </message>
    <message>
      <source>The share of light that the ground reflects. Empty: each point keeps its own.</source>
      <translation>La parte de la luz que refleja el suelo. Vacío: cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>The share of the capacity at which the load is cut off.</source>
      <translation>La fracción de la capacidad a la que se desconecta el consumo.</translation>
    </message>
    <message>
      <source>The share of the panel's power that is left after dirt, wires and the charger.</source>
      <translation>La parte de la potencia del panel que queda tras la suciedad, los cables y el regulador.</translation>
    </message>
    <message>
      <source>The share of the stored energy that reaches the load.</source>
      <translation>La parte de la energía almacenada que llega al consumo.</translation>
    </message>
    <message>
      <source>The size of the pages.</source>
      <translation>El tamaño de las páginas.</translation>
    </message>
    <message>
      <source>The stored sky; the photo is not at hand.</source>
      <translation>El cielo guardado; la foto no está disponible.</translation>
    </message>
    <message>
      <source>The tilt and azimuth that get most light in this shade</source>
      <translation>La inclinación y el acimut que más irradiación reciben con estas sombras</translation>
    </message>
    <message>
      <source>The weather file {name}.</source>
      <translation>El archivo meteorológico {name}.</translation>
    </message>
    <message>
      <source>The zone of a camera clock that names none, such as Europe/Paris or +05:30.</source>
      <translation>La zona de un reloj de cámara que no indica ninguna, como Europe/Paris o +05:30.</translation>
    </message>
    <message>
      <source>They show a direction: a photo does not tell how far away an obstacle is.</source>
      <translation>Indican una dirección: una foto no dice a qué distancia está un obstáculo.</translation>
    </message>
    <message>
      <source>This is a what-if: the figures include changes that are not in the photos.</source>
      <translation>Esto es un escenario: los valores incluyen cambios que no están en las fotos.</translation>
    </message>
    <message>
      <source>Threshold (0 to 1)</source>
      <translation>Umbral (de 0 a 1)</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>Inclinación</translation>
    </message>
    <message>
      <source>Tilt / azimuth</source>
      <translation>Inclinación / acimut</translation>
    </message>
    <message>
      <source>Tilt and orientation factor</source>
      <translation>Factor de inclinación y orientación</translation>
    </message>
    <message>
      <source>Tilt is from level. Azimuth is clockwise from true north: 90° is east, 180° south.</source>
      <translation>La inclinación se mide desde la horizontal. El acimut, en sentido horario desde el norte geográfico: 90° es el este y 180° el sur.</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Zona horaria</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>To azimuth</source>
      <translation>Hasta el acimut</translation>
    </message>
    <message>
      <source>To elevation</source>
      <translation>Hasta la elevación</translation>
    </message>
    <message>
      <source>To pass: {rule}. A verdict is no approval by any incentive programme.</source>
      <translation>Para cumplir: {rule}. Un dictamen no es la aprobación de ningún programa de incentivos.</translation>
    </message>
    <message>
      <source>Total solar resource fraction</source>
      <translation>Fracción total del recurso solar</translation>
    </message>
    <message>
      <source>Total solar resource fraction, mean</source>
      <translation>Fracción total del recurso solar, media</translation>
    </message>
    <message>
      <source>Total solar resource fraction, worst</source>
      <translation>Fracción total del recurso solar, peor valor</translation>
    </message>
    <message>
      <source>Tries another plane. To store one, run Recalculate.</source>
      <translation>Prueba otro plano. Para guardarlo, ejecute «Recalcular».</translation>
    </message>
    <message>
      <source>Trying the packages inside QGIS…</source>
      <translation>Probando los paquetes dentro de QGIS…</translation>
    </message>
    <message>
      <source>Turns 360° panoramas into level upward fisheye views that keep their geotag.
North is at the top and east on the left, as in a photo taken looking up. Where north cannot be found, the panorama's centre column is at the top and the view has no heading.</source>
      <translation>Convierte panorámicas de 360° en vistas cenitales de ojo de pez niveladas que conservan su geoetiqueta.
El norte queda arriba y el este a la izquierda, como en una foto tomada hacia arriba. Si no se puede hallar el norte, la columna central de la panorámica queda arriba y la vista no tiene rumbo.</translation>
    </message>
    <message>
      <source>Turns a folder of geotagged fisheye photos or 360° panoramas into points with sky view factor, solar access and monthly shading coefficients.
Fisheye photos need the lens's field of view or a lens file. North comes from your heading, else from the sun in the photo, else from a tag that can be trusted; without it a point gets only its sky view factor.
Every photo gets a row, whose status and note say what went wrong. Save to a GeoPackage to keep the style, and the domes that Recalculate works from.</source>
      <translation>Convierte una carpeta de fotos de ojo de pez o panorámicas de 360° geoetiquetadas en puntos con factor de visión del cielo, acceso solar y coeficientes de sombreado mensuales.
Las fotos de ojo de pez necesitan el campo de visión del objetivo o un archivo de objetivo. El norte se toma del rumbo que indique; si no, del sol en la foto; si no, de una etiqueta fiable. Sin él, un punto solo recibe su factor de visión del cielo.
Cada foto recibe una fila, cuyo estado y nota dicen qué falló. Guarde en un GeoPackage para conservar el estilo y las bóvedas con las que trabaja «Recalcular».</translation>
    </message>
    <message>
      <source>Turns horizon files of SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which every other algorithm then takes like a photo's.
Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of its own, at the survey's position. For files that name no position, give a latitude and longitude or a table of positions.</source>
      <translation>Convierte archivos de horizonte de SunEye, PVGIS, PVsyst o PV*SOL en puntos evaluados, que los demás algoritmos tratan como los de una foto.
Indique una carpeta o escriba la ruta de un archivo. Cada perfil de un estudio de SunEye pasa a ser un punto propio, en la posición del estudio. Para archivos sin posición, indique latitud y longitud o una tabla de posiciones.</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Sin decidir</translation>
    </message>
    <message>
      <source>Underside of what is planned (m)</source>
      <translation>Cara inferior de lo proyectado (m)</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unknown (see the note)</source>
      <translation>Desconocido (véase la nota)</translation>
    </message>
    <message>
      <source>Unseen sky</source>
      <translation>Cielo no visto</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Dictamen</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Versión</translation>
    </message>
    <message>
      <source>W</source>
      <translation>O</translation>
    </message>
    <message>
      <source>Warning (see the note)</source>
      <translation>Aviso (véase la nota)</translation>
    </message>
    <message>
      <source>Weather</source>
      <translation>Meteorología</translation>
    </message>
    <message>
      <source>Weather file</source>
      <translation>Archivo meteorológico</translation>
    </message>
    <message>
      <source>What an array must reach to pass.</source>
      <translation>Lo que debe alcanzar un generador para cumplir.</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>Escenario</translation>
    </message>
    <message>
      <source>What if: bare crowns are in leaf</source>
      <translation>Escenario: las copas desnudas tienen hojas</translation>
    </message>
    <message>
      <source>What if: clear down to elevation (°)</source>
      <translation>Escenario: despejar hasta la elevación (°)</translation>
    </message>
    <message>
      <source>What if: clear from azimuth (°)</source>
      <translation>Escenario: despejar desde el acimut (°)</translation>
    </message>
    <message>
      <source>What if: clear to azimuth (°)</source>
      <translation>Escenario: despejar hasta el acimut (°)</translation>
    </message>
    <message>
      <source>What if: planned buildings and trees</source>
      <translation>Escenario: edificios y árboles proyectados</translation>
    </message>
    <message>
      <source>What is ranked and judged: tsrf counts shade and orientation, access shade alone.</source>
      <translation>Lo que se ordena y se juzga: tsrf cuenta las sombras y la orientación; access, solo las sombras.</translation>
    </message>
    <message>
      <source>When the light is lost</source>
      <translation>Cuándo se pierde la irradiación</translation>
    </message>
    <message>
      <source>Where a crown begins, above the ground. A number, or the name of a field.</source>
      <translation>Dónde empieza una copa, sobre el suelo. Un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>Where it ends, going clockwise: 350 to 10 crosses north. A number, or the name of a field.</source>
      <translation>Dónde termina, en sentido horario: de 350 a 10 cruza el norte. Un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>Where photos that have moved are sought.</source>
      <translation>Dónde se buscan las fotos que se han movido.</translation>
    </message>
    <message>
      <source>Where relative paths start, if not at the project or the layer.</source>
      <translation>Dónde empiezan las rutas relativas, si no es en el proyecto ni en la capa.</translation>
    </message>
    <message>
      <source>Where the sector starts, clockwise from true north. A number, or the name of a field.</source>
      <translation>Dónde empieza el sector, en sentido horario desde el norte geográfico. Un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>Why unmatched</source>
      <translation>Motivo de no asignación</translation>
    </message>
    <message>
      <source>Work offline</source>
      <translation>Trabajar sin conexión</translation>
    </message>
    <message>
      <source>Worst TSRF</source>
      <translation>Peor TSRF</translation>
    </message>
    <message>
      <source>Worst access</source>
      <translation>Peor acceso</translation>
    </message>
    <message>
      <source>Worst month</source>
      <translation>Peor mes</translation>
    </message>
    <message>
      <source>Worst months</source>
      <translation>Peores meses</translation>
    </message>
    <message>
      <source>Worst point</source>
      <translation>Peor punto</translation>
    </message>
    <message>
      <source>Writes a PDF for the client: map, tables, a page for each point, and the method.
A point's page shows its photo with mask and sun paths, its shade by month and by hour, and its costliest obstacles. Add the output of Summarise for the arrays' verdicts.
It takes up to 300 points, or 5000 without their own pages.</source>
      <translation>Escribe un PDF para el cliente: mapa, tablas, una página por punto y el método.
La página de un punto muestra su foto con la máscara y las trayectorias solares, su sombreado por mes y por hora y sus obstáculos más perjudiciales. Añada la salida de «Resumir por generador» para incluir los dictámenes.
Admite hasta 300 puntos, o 5000 sin páginas propias.</translation>
    </message>
    <message>
      <source>Writes each photo's sky mask, and an overlay that shows the mask, north and the sun's monthly paths.
A mask is a PNG, white for sky, of the square around a fisheye's disk or of a panorama's whole frame. Correct it in any paint program and give its folder to Assess photos. A mask that you have changed is never overwritten.</source>
      <translation>Escribe la máscara de cielo de cada foto y una superposición con la máscara, el norte y las trayectorias solares mensuales.
Una máscara es un PNG, con el cielo en blanco, del cuadrado que rodea el disco de un ojo de pez o de toda la panorámica. Corríjala en cualquier programa de dibujo e indique su carpeta en «Evaluar fotos». Una máscara que haya modificado nunca se sobrescribe.</translation>
    </message>
    <message>
      <source>Writes each point that was corrected in the Inspector as a square photo and its mask, to train the model on.
The pairs go into the folders photos and masks. The disk fills each square, and a panorama becomes its upward view.</source>
      <translation>Escribe cada punto corregido en el Inspector como una foto cuadrada y su máscara, para entrenar el modelo.
Los pares van a las carpetas photos y masks. El disco llena cada cuadrado, y una panorámica se convierte en su vista cenital.</translation>
    </message>
    <message>
      <source>Writes each point's horizon for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), SAM's shading tables, and its hourly irradiance.
Each point gets a folder, with a text that states every file's convention. A horizon line cannot show sky under a crown or an overhang: skyshade_export.csv says how much that changes each point's solar access.</source>
      <translation>Escribe el horizonte de cada punto para PVGIS, PVsyst, PV*SOL y HelioScope (como archivo de SunEye), las tablas de sombreado de SAM y su irradiancia horaria.
Cada punto recibe una carpeta con un texto que indica la convención de cada archivo. Una línea de horizonte no puede mostrar el cielo bajo una copa o un voladizo: skyshade_export.csv indica cuánto cambia por ello el acceso solar de cada punto.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Año</translation>
    </message>
    <message>
      <source>Yield lost a year</source>
      <translation>Producción perdida al año</translation>
    </message>
    <message>
      <source>Your name or company.</source>
      <translation>Su nombre o su empresa.</translation>
    </message>
    <message>
      <source>Zoom in past 1:{scale} for the bars</source>
      <translation>Acerque más allá de 1:{scale} para ver las barras</translation>
    </message>
    <message>
      <source>all around</source>
      <translation>todo alrededor</translation>
    </message>
    <message>
      <source>all year</source>
      <translation>todo el año</translation>
    </message>
    <message>
      <source>auto finds it; full says that it fills the frame; diagonal is a full-frame fisheye, whose field of view is across the diagonal; x,y,radius gives it in the upright photo's pixels.</source>
      <translation>auto lo busca; full indica que llena el encuadre; diagonal es un ojo de pez de cuadro completo, cuyo campo de visión se mide en la diagonal; x,y,radius lo da en píxeles de la foto enderezada.</translation>
    </message>
    <message>
      <source>best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the year.</source>
      <translation>best_tilt y best_azim se buscan para estos meses, como 11-2 o Jun-Aug, o para el año (year).</translation>
    </message>
    <message>
      <source>best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the year. Empty: each point keeps its own.</source>
      <translation>best_tilt y best_azim se buscan para estos meses, como 11-2 o Jun-Aug, o para el año (year). Vacío: cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>equal leaves as much open sky at each azimuth as there really is; top follows the highest obstacle, as a SunEye does.</source>
      <translation>equal deja en cada acimut tanto cielo abierto como hay en realidad; top sigue el obstáculo más alto, como un SunEye.</translation>
    </message>
    <message>
      <source>hatched: outside the photo</source>
      <translation>rayado: fuera de la foto</translation>
    </message>
    <message>
      <source>kWh per kWp</source>
      <translation>kWh por kWp</translation>
    </message>
    <message>
      <source>kWh per kWp a year</source>
      <translation>kWh por kWp al año</translation>
    </message>
    <message>
      <source>kWh per kWp: a year's AC energy for each kilowatt of crystalline panels, after shade, reflection, heat, the inverter and {losses} % of other losses.</source>
      <translation>kWh por kWp: la energía anual en CA por cada kilovatio de paneles cristalinos, descontados las sombras, la reflexión, el calor, el inversor y un {losses} % de otras pérdidas.</translation>
    </message>
    <message>
      <source>kWh per m²</source>
      <translation>kWh por m²</translation>
    </message>
    <message>
      <source>kWh/kWp</source>
      <translation>kWh/kWp</translation>
    </message>
    <message>
      <source>keep leaves each point its own source.</source>
      <translation>keep deja a cada punto su propia fuente.</translation>
    </message>
    <message>
      <source>mask changed after the photo</source>
      <translation>máscara modificada tras la foto</translation>
    </message>
    <message>
      <source>north as given</source>
      <translation>norte indicado</translation>
    </message>
    <message>
      <source>north from the camera</source>
      <translation>norte según la cámara</translation>
    </message>
    <message>
      <source>north from the camera's compass</source>
      <translation>norte según la brújula de la cámara</translation>
    </message>
    <message>
      <source>north from the street service</source>
      <translation>norte según el servicio de imágenes de calle</translation>
    </message>
    <message>
      <source>north from the sun</source>
      <translation>norte según el sol</translation>
    </message>
    <message>
      <source>panoramax needs no key; mapillary needs a free token; google needs your own key and agreement, and is billed.</source>
      <translation>panoramax no necesita clave; mapillary necesita un token gratuito; google necesita su propia clave y contrato, y se factura.</translation>
    </message>
    <message>
      <source>pip downloads the missing packages into {folder}, where they take up to 600 MB. QGIS's own packages stay as they are.</source>
      <translation>pip descarga los paquetes que faltan en {folder}, donde ocupan hasta 600 MB. Los paquetes propios de QGIS no cambian.</translation>
    </message>
    <message>
      <source>pip failed, and nothing was changed. The log gives the cause: most often the connection, the proxy in QGIS's options, or a full disk.</source>
      <translation>pip falló y no se cambió nada. El registro indica la causa: casi siempre la conexión, el proxy de las opciones de QGIS o un disco lleno.</translation>
    </message>
    <message>
      <source>pvgis (NASA where it has no data), nasa, or the built-in clearsky, which is the default when working offline.</source>
      <translation>pvgis (la NASA donde no tiene datos), nasa o el clearsky incorporado, que es el predeterminado al trabajar sin conexión.</translation>
    </message>
    <message>
      <source>taken {date}</source>
      <translation>tomada el {date}</translation>
    </message>
    <message>
      <source>{package} is installed, but does not load in QGIS: {error}</source>
      <translation>{package} está instalado, pero no se carga en QGIS: {error}</translation>
    </message>
    <message>
      <source>{photo} (edited)</source>
      <translation>{photo} (editada)</translation>
    </message>
  </context>
</TS>