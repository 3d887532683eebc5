<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
  <!-- Model-translated. Corrections from native speakers are welcome. -->
  <context>
    <name>SkyShade</name>
    <message>
      <source>'{given}' is not a board size. Count the inner corners each way, from {fewest_corners} to {most_corners}: a board of 9 by 7 squares is 8x6.</source>
      <translation>«{given}» no es un tamaño de damero. Cuente las esquinas interiores en cada dirección, de {fewest_corners} a {most_corners}: un damero de 9 por 7 casillas es 8x6.</translation>
    </message>
    <message>
      <source>* The tilt, the azimuth or both are assumed.</source>
      <translation>* La inclinación, el acimut o ambos son supuestos.</translation>
    </message>
    <message>
      <source>30 or 6/12; 0 if flat</source>
      <translation>30 o 6/12; 0 si es plano</translation>
    </message>
    <message>
      <source>A GeoTIFF with a band for each figure.</source>
      <translation>Un GeoTIFF con una banda por cada indicador.</translation>
    </message>
    <message>
      <source>A PNG, JPEG or SVG picture for the first page.</source>
      <translation>Una imagen PNG, JPEG o SVG para la primera página.</translation>
    </message>
    <message>
      <source>A Shapefile cuts notes at 254 characters.</source>
      <translation>Un Shapefile corta las notas a 254 caracteres.</translation>
    </message>
    <message>
      <source>A battery cannot be sized on a cloudless year. Give real weather.</source>
      <translation>No se puede dimensionar una batería con un año sin nubes. Indique datos meteorológicos reales.</translation>
    </message>
    <message>
      <source>A battery of {need_wh:.0f} Wh lasts all year.</source>
      <translation>Una batería de {need_wh:.0f} Wh basta todo el año.</translation>
    </message>
    <message>
      <source>A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. It replaces the field of view and the projection.</source>
      <translation>Una calibración de SkyShade, OCamCalib, py-OCamCalib, py-omnicalib u OpenCV fisheye. Sustituye al campo de visión y a la proyección.</translation>
    </message>
    <message>
      <source>A calibration takes from {fewest_photos} to {most_photos} photos, not {count}. Give a folder with 10 to 20 photos of the checkerboard and nothing else.</source>
      <translation>Una calibración admite de {fewest_photos} a {most_photos} fotos, no {count}. Indique una carpeta que solo contenga de 10 a 20 fotos del damero.</translation>
    </message>
    <message>
      <source>A cloudless year by Ineichen's model. It is not this place's weather.</source>
      <translation>Un año sin nubes según el modelo de Ineichen. No es el clima de este lugar.</translation>
    </message>
    <message>
      <source>A coarse model that reaches well beyond the surface model, such as 20 km of 30 m cells.</source>
      <translation>Un modelo de baja resolución que llegue mucho más lejos que el modelo de superficie, por ejemplo 20 km con celdas de 30 m.</translation>
    </message>
    <message>
      <source>A face needs its pitch and its azimuth.</source>
      <translation>Un faldón necesita su pendiente y su acimut.</translation>
    </message>
    <message>
      <source>A field gives the reason for each point.</source>
      <translation>Un campo indica el motivo de cada punto.</translation>
    </message>
    <message>
      <source>A field of view of {fov_deg:g}° does not fit the {projection} projection. Give the whole angle across the photo's circle, from 60° to {widest_deg}°.</source>
      <translation>Un campo de visión de {fov_deg:g}° no encaja con la proyección {projection}. Indique el ángulo total que abarca el círculo de la foto, de 60° a {widest_deg}°.</translation>
    </message>
    <message>
      <source>A field. If empty, the photo's file name is used.</source>
      <translation>Un campo. Si se deja vacío, se usa el nombre de archivo de la foto.</translation>
    </message>
    <message>
      <source>A higher quality finds finer twigs, and takes longer.</source>
      <translation>Una calidad mayor detecta ramas más finas, pero tarda más.</translation>
    </message>
    <message>
      <source>A horizon line can leave as much open sky in each direction as there really is, or it can follow the highest obstacle, as a SunEye does.</source>
      <translation>Una línea de horizonte puede dejar en cada dirección tanto cielo abierto como hay en realidad, o puede seguir el obstáculo más alto, como hace un SunEye.</translation>
    </message>
    <message>
      <source>A horizon line cannot show partial shade on a roof face, so a month's shading is out by up to {gap_points:.0f} percentage points. The year's solar access is {line_access:.1%} by the line, and truly {access:.1%}. SAM's tables and the hourly file do show partial shade.</source>
      <translation>Una línea de horizonte no puede mostrar la sombra parcial de un faldón, por lo que el sombreado de un mes se desvía hasta {gap_points:.0f} puntos porcentuales. El acceso solar del año es del {line_access:.1%} según la línea, y del {access:.1%} en realidad. Las tablas de SAM y el archivo horario sí incluyen la sombra parcial.</translation>
    </message>
    <message>
      <source>A horizon line cannot show sky under a tree or an overhang. The file skyshade_export.csv says how much that changes the solar access.</source>
      <translation>Una línea de horizonte no puede mostrar el cielo bajo un árbol o un voladizo. El archivo skyshade_export.csv indica cuánto cambia por ello el acceso solar.</translation>
    </message>
    <message>
      <source>A horizon line cannot show sky under an overhang. It gives a solar access of {line_access:.1%} instead of the true {access:.1%}, and a month's shading is out by up to {gap_points:.0f} percentage points. SAM's tables and the hourly file do include the overhang.</source>
      <translation>Una línea de horizonte no puede mostrar el cielo bajo un voladizo. Da un acceso solar del {line_access:.1%} en lugar del {access:.1%} real, y el sombreado de un mes se desvía hasta {gap_points:.0f} puntos porcentuales. Las tablas de SAM y el archivo horario sí incluyen el voladizo.</translation>
    </message>
    <message>
      <source>A layout in which you moved, copied or deleted panels. They stay where they are, and get new figures.</source>
      <translation>Una distribución en la que ha movido, copiado o eliminado paneles. Se quedan donde están y reciben valores nuevos.</translation>
    </message>
    <message>
      <source>A lens file's name ends in .json. Name it {stem}.json.</source>
      <translation>El nombre de un archivo de objetivo termina en .json. Llámelo {stem}.json.</translation>
    </message>
    <message>
      <source>A line gets a point at its start, and another each time this distance has passed. It is at least 1 m.</source>
      <translation>Cada línea recibe un punto al inicio y otro cada vez que se recorre esta distancia. El mínimo es 1 m.</translation>
    </message>
    <message>
      <source>A map cannot show panels steeper than {steepest_deg}°. Lower TILT.</source>
      <translation>Un mapa no puede mostrar paneles con más de {steepest_deg}° de inclinación. Reduzca TILT.</translation>
    </message>
    <message>
      <source>A map is saved as a GeoTIFF. Give {name} the ending .tif.</source>
      <translation>Un mapa se guarda como GeoTIFF. Ponga a {name} la extensión .tif.</translation>
    </message>
    <message>
      <source>A mask is a PNG that is white for sky. It covers the square around a fisheye photo's circle, or a panorama's whole frame. You can correct it in any paint program, and give its folder to Assess photos. A mask that you have changed is never overwritten.</source>
      <translation>Una máscara es un PNG con el cielo en blanco. Cubre el cuadrado que rodea el círculo de una foto de ojo de pez, o todo el encuadre de una panorámica. Puede corregirla en cualquier programa de dibujo e indicar su carpeta en «Evaluar fotos». Una máscara que haya modificado nunca se sobrescribe.</translation>
    </message>
    <message>
      <source>A model shows the site as it was on the day of the flight, so trees may have grown since. It should reach 100 m beyond the points.</source>
      <translation>Un modelo muestra el emplazamiento tal como estaba el día del vuelo, así que los árboles pueden haber crecido desde entonces. Debe llegar 100 m más allá de los puntos.</translation>
    </message>
    <message>
      <source>A panel on “{worst}” gets about {less} less light than one on “{best}”.</source>
      <translation>Un panel en «{worst}» recibe en torno a un {less} menos de luz que uno en «{best}».</translation>
    </message>
    <message>
      <source>A person, or something on the camera, seems to hide part of the sky. That part counts as unseen sky. Check it in the Inspector, and keep below the lens next time.</source>
      <translation>Parece que una persona, o algo situado sobre la cámara, tapa parte del cielo. Esa parte cuenta como cielo no visto. Compruébelo en el Inspector y, la próxima vez, quédese por debajo del objetivo.</translation>
    </message>
    <message>
      <source>A phone's position can be metres out. Drag each point to where you took its photo, and the roof map is updated. An orange cross shows where another photo would help most.</source>
      <translation>La posición de un teléfono puede desviarse varios metros. Arrastre cada punto al lugar donde tomó su foto y el mapa de cubierta se actualizará. Una cruz naranja señala dónde ayudaría más otra foto.</translation>
    </message>
    <message>
      <source>A photo cannot show what stands behind an obstacle, so removing it may gain less than shown.</source>
      <translation>Una foto no muestra lo que hay detrás de un obstáculo, así que al quitarlo la ganancia puede ser menor que la indicada.</translation>
    </message>
    <message>
      <source>A plain string inverter would do about as well as optimisers here.</source>
      <translation>Aquí un inversor de string convencional rendiría casi igual que los optimizadores.</translation>
    </message>
    <message>
      <source>A point belongs to the array that has its id. Without an id, it belongs to the array that it lies in, or to the nearest one within the snap distance. If the array has a tilt and azimuth, the point is recalculated for them.</source>
      <translation>Un punto pertenece al generador que tiene su id. Sin id, pertenece al generador en el que se encuentra o al más cercano dentro de la distancia de ajuste. Si el generador tiene inclinación y acimut, el punto se recalcula con ellos.</translation>
    </message>
    <message>
      <source>A point outside every array belongs to the nearest one within this distance. A phone's position is often about 5 m out.</source>
      <translation>Un punto fuera de todos los generadores pertenece al más cercano dentro de esta distancia. La posición de un teléfono suele desviarse unos 5 m.</translation>
    </message>
    <message>
      <source>A report takes up to 300 points, or 5000 if you leave out the points' own pages.</source>
      <translation>Un informe admite hasta 300 puntos, o 5000 si omite las páginas de cada punto.</translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it with: pip install 'skyshade[dask]'</source>
      <translation>Un planificador necesita Dask. Instálelo con: pip install 'skyshade[dask]'</translation>
    </message>
    <message>
      <source>A sky detection model that you have trained, in place of the built-in one.</source>
      <translation>Un modelo de detección del cielo entrenado por usted, en lugar del incorporado.</translation>
    </message>
    <message>
      <source>A table with the columns file, latitude and longitude. It is used instead of any position in the files.</source>
      <translation>Una tabla con las columnas file, latitude y longitude. Se usa en lugar de cualquier posición que figure en los archivos.</translation>
    </message>
    <message>
      <source>A tilt, azimuth or direction was changed by hand, but this layer has no stored skies to recalculate from. Use a GeoPackage.</source>
      <translation>Se cambió a mano una inclinación, un acimut o una dirección, pero esta capa no tiene cielos guardados con los que recalcular. Use un GeoPackage.</translation>
    </message>
    <message>
      <source>A typical year from PVGIS © European Union.</source>
      <translation>Un año típico de PVGIS © Unión Europea.</translation>
    </message>
    <message>
      <source>A wedge shows only a direction, since a photo does not tell how far away an obstacle is.</source>
      <translation>Un sector solo indica una dirección, ya que una foto no dice a qué distancia está un obstáculo.</translation>
    </message>
    <message>
      <source>A what-if makes a new layer of points. Say where to save it with WHAT_IF.</source>
      <translation>Un escenario crea una capa de puntos nueva. Indique dónde guardarla con WHAT_IF.</translation>
    </message>
    <message>
      <source>A worker cannot load SkyShade ({cause}). Install it everywhere.</source>
      <translation>Un nodo de cálculo no puede cargar SkyShade ({cause}). Instálelo en todos.</translation>
    </message>
    <message>
      <source>A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file. It is used instead of the weather that is chosen.</source>
      <translation>Un año de datos meteorológicos horarios: un archivo EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere o PVGIS. Se usa en lugar de la fuente meteorológica elegida.</translation>
    </message>
    <message>
      <source>A {suffix} file cannot hold each point's stored sky, so the points cannot be recalculated or used for a roof map. Save them as a GeoPackage for that.</source>
      <translation>Un archivo {suffix} no puede contener el cielo guardado de cada punto, así que los puntos no se pueden recalcular ni usar para un mapa de cubierta. Para ello, guárdelos como GeoPackage.</translation>
    </message>
    <message>
      <source>A4</source>
      <translation>A4</translation>
    </message>
    <message>
      <source>ALBEDO is {albedo:g}. Give a share from 0 to 1.</source>
      <translation>ALBEDO es {albedo:g}. Indique una fracción de 0 a 1.</translation>
    </message>
    <message>
      <source>ARRAYS holds no roof face. Draw one.</source>
      <translation>ARRAYS no contiene ningún faldón. Dibuje uno.</translation>
    </message>
    <message>
      <source>ARRAYS is missing. Draw the roof faces as polygons, or get them from a surface model with Find and rank roof faces.</source>
      <translation>Falta ARRAYS. Dibuje los faldones como polígonos u obténgalos de un modelo de superficie con «Buscar y clasificar faldones».</translation>
    </message>
    <message>
      <source>Access</source>
      <translation>Acceso</translation>
    </message>
    <message>
      <source>Add an aerial photo…</source>
      <translation>Añadir una foto aérea…</translation>
    </message>
    <message>
      <source>Add photos with the board nearer the edge of the circle.</source>
      <translation>Añada fotos con el damero más cerca del borde del círculo.</translation>
    </message>
    <message>
      <source>Add these photos to the survey “{survey}”? Choose No to start a new survey.</source>
      <translation>¿Añadir estas fotos al estudio «{survey}»? Elija No para empezar un estudio nuevo.</translation>
    </message>
    <message>
      <source>Added to the compass reading of fisheye photos. A phone that points up can be out by 90° or 180°, so give this once you know it, even if it is 0. The reading is then trusted.</source>
      <translation>Se suma a la lectura de la brújula de las fotos de ojo de pez. Un teléfono que apunta hacia arriba puede desviarse 90° o 180°, así que indique este valor en cuanto lo conozca, aunque sea 0. La lectura se da entonces por buena.</translation>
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
      <source>Aerial photo</source>
      <translation>Foto aérea</translation>
    </message>
    <message>
      <source>After you have moved or deleted panels, give their layer as the earlier layout to recalculate it. To see what the system gains from a what-if, such as a felled tree, do the same with the what-if's points.</source>
      <translation>Tras mover o eliminar paneles, indique su capa como distribución anterior para recalcularla. Para ver cuánto gana el sistema con un escenario, como la tala de un árbol, haga lo mismo con los puntos del escenario.</translation>
    </message>
    <message>
      <source>Albedo</source>
      <translation>Albedo</translation>
    </message>
    <message>
      <source>All formats</source>
      <translation>Todos los formatos</translation>
    </message>
    <message>
      <source>Allow a margin: a typical year leaves out the worst winters, and a battery loses capacity to cold and age. The weather from NASA POWER has three real years.</source>
      <translation>Deje un margen: un año típico omite los peores inviernos, y una batería pierde capacidad con el frío y la edad. Los datos meteorológicos de NASA POWER abarcan tres años reales.</translation>
    </message>
    <message>
      <source>An HTML page of each point's charge over the year.</source>
      <translation>Una página HTML con el estado de carga de cada punto a lo largo del año.</translation>
    </message>
    <message>
      <source>An array gets a verdict only for a tilt and azimuth that you gave. It never passes while one of its points lacks figures, and is undecided if the threshold lies within its range. A verdict is not an approval by any incentive programme.</source>
      <translation>Un generador solo recibe un dictamen para una inclinación y un acimut que usted haya indicado. Nunca cumple mientras a uno de sus puntos le falten valores, y queda sin decidir si el umbral cae dentro de su intervalo. Un dictamen no es la aprobación de ningún programa de incentivos.</translation>
    </message>
    <message>
      <source>Angles and north</source>
      <translation>Ángulos y norte</translation>
    </message>
    <message>
      <source>Another program or run is writing to {path}, so it was left as it is. The results are in {aside}.</source>
      <translation>Otro programa u otra ejecución está escribiendo en {path}, por lo que se dejó como estaba. Los resultados están en {aside}.</translation>
    </message>
    <message>
      <source>Apr</source>
      <translation>abr</translation>
    </message>
    <message>
      <source>April</source>
      <translation>abril</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Superficie</translation>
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
      <source>Arrays: {passed} pass, {failed} fail, {undecided} undecided, {unjudged} without a verdict.</source>
      <translation>Generadores que cumplen: {passed}; que no cumplen: {failed}; sin decidir: {undecided}; sin dictamen: {unjudged}.</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>Según el archivo</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Tal como se escribió</translation>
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
      <source>Assess points from a surface model</source>
      <translation>Evaluar puntos con un modelo de superficie</translation>
    </message>
    <message>
      <source>Assess shade</source>
      <translation>Evaluar sombras</translation>
    </message>
    <message>
      <source>Assess the photos</source>
      <translation>Evaluar las fotos</translation>
    </message>
    <message>
      <source>Assess the photos and trace a roof face first.</source>
      <translation>Evalúe antes las fotos y trace un faldón.</translation>
    </message>
    <message>
      <source>Assess the photos first, or choose a survey file.</source>
      <translation>Evalúe antes las fotos o elija un archivo de estudio.</translation>
    </message>
    <message>
      <source>Assess the photos first.</source>
      <translation>Evalúe antes las fotos.</translation>
    </message>
    <message>
      <source>Assessed points</source>
      <translation>Puntos evaluados</translation>
    </message>
    <message>
      <source>Assesses points from a surface model instead of photos, for a site that nobody has visited.</source>
      <translation>Evalúa puntos con un modelo de superficie en lugar de fotos, para un emplazamiento que nadie ha visitado.</translation>
    </message>
    <message>
      <source>Assesses points, or lines at regular intervals, from nearby street panoramas of Panoramax, Mapillary or Google.</source>
      <translation>Evalúa puntos, o líneas a intervalos regulares, con panorámicas de calle cercanas de Panoramax, Mapillary o Google.</translation>
    </message>
    <message>
      <source>Assesses the points of a layer that has a photo's path in a field, such as one from QField, Mergin Maps or Import geotagged photos.</source>
      <translation>Evalúa los puntos de una capa que tiene la ruta de una foto en un campo, como las de QField, Mergin Maps o «Importar fotos geoetiquetadas».</translation>
    </message>
    <message>
      <source>Assumed tilt / azimuth</source>
      <translation>Inclinación / acimut supuestos</translation>
    </message>
    <message>
      <source>At each point we record which parts of the sky are open, and which are hidden by trees, buildings and hills. The sun is then followed through a whole year in steps of five minutes. Direct sunlight counts when the sun stands in open sky. Light from the rest of the sky counts as far as the panel can see that sky (Perez's model).</source>
      <translation>En cada punto registramos qué partes del cielo están abiertas y cuáles quedan ocultas por árboles, edificios y montes. Después se sigue el sol durante un año entero en pasos de cinco minutos. La luz solar directa cuenta cuando el sol está en cielo abierto. La luz del resto del cielo cuenta en la medida en que el panel ve ese cielo (modelo de Perez).</translation>
    </message>
    <message>
      <source>Aug</source>
      <translation>ago</translation>
    </message>
    <message>
      <source>August</source>
      <translation>agosto</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Autor</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>Azimuth</source>
      <translation>Acimut</translation>
    </message>
    <message>
      <source>Azimuth (°)</source>
      <translation>Acimut (°)</translation>
    </message>
    <message>
      <source>Azimuth 0 in the files</source>
      <translation>Acimut 0 en los archivos</translation>
    </message>
    <message>
      <source>Azimuth of racks (°)</source>
      <translation>Acimut de las estructuras (°)</translation>
    </message>
    <message>
      <source>Azimuth of the face (° from true north; south is 180)</source>
      <translation>Acimut del faldón (° desde el norte geográfico; el sur es 180)</translation>
    </message>
    <message>
      <source>Azimuth {azimuth}°, elevation {elevation}°</source>
      <translation>Acimut {azimuth}°, elevación {elevation}°</translation>
    </message>
    <message>
      <source>BUILDINGS holds no footprint. Check its filter or selection.</source>
      <translation>BUILDINGS no contiene ninguna huella de edificio. Compruebe su filtro o su selección.</translation>
    </message>
    <message>
      <source>BUILDINGS spans over {widest_km} km. Select one town, or check the layer's CRS.</source>
      <translation>BUILDINGS abarca más de {widest_km} km. Seleccione una sola localidad o compruebe el SRC de la capa.</translation>
    </message>
    <message>
      <source>Back to the point's own tilt and azimuth</source>
      <translation>Volver a la inclinación y el acimut propios del punto</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>Equilibrada</translation>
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
      <source>Best angle</source>
      <translation>Ángulo óptimo</translation>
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
      <source>Best tilt</source>
      <translation>Inclinación óptima</translation>
    </message>
    <message>
      <source>Best tilt / azimuth here</source>
      <translation>Inclinación / acimut óptimos aquí</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>Pincel</translation>
    </message>
    <message>
      <source>Building</source>
      <translation>Edificio</translation>
    </message>
    <message>
      <source>Building footprints. Each roof face keeps its building's attributes.</source>
      <translation>Huellas de edificios. Cada faldón conserva los atributos de su edificio.</translation>
    </message>
    <message>
      <source>Building footprints. If they have heights, they can be used instead of a surface model.</source>
      <translation>Huellas de edificios. Si tienen alturas, se pueden usar en lugar de un modelo de superficie.</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Edificios</translation>
    </message>
    <message>
      <source>Buildings and trees stand about {height_m:.0f} m tall in the surface model. If they are not so tall, check the unit of its heights, and that it is not a shaded picture of the land.</source>
      <translation>Los edificios y los árboles miden unos {height_m:.0f} m de alto en el modelo de superficie. Si no son tan altos, compruebe la unidad de sus alturas y que no sea una imagen de relieve sombreado.</translation>
    </message>
    <message>
      <source>Buildings without a height count as gaps in the model: {unknown} of them.</source>
      <translation>Los edificios sin altura cuentan como huecos en el modelo: {unknown} en total.</translation>
    </message>
    <message>
      <source>By default each point keeps the weather that it was assessed with.</source>
      <translation>De forma predeterminada, cada punto conserva los datos meteorológicos con los que se evaluó.</translation>
    </message>
    <message>
      <source>By its time and place, the photo was taken at night. Take it again by daylight, or give the right time with POSITIONS.</source>
      <translation>Según su hora y su lugar, la foto se tomó de noche. Repítala de día o indique la hora correcta con POSITIONS.</translation>
    </message>
    <message>
      <source>By the lens file, this photo's circle would be {fov_deg:.0f}° across, which no fisheye is. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>Según el archivo de objetivo, el círculo de esta foto abarcaría {fov_deg:.0f}°, lo que no ocurre con ningún ojo de pez. Use el archivo de objetivo de la cámara y el objetivo con que se tomó, o calíbrelos.</translation>
    </message>
    <message>
      <source>CANOPY is too high for trees. Give the heights above the ground.</source>
      <translation>CANOPY es demasiado alto para tratarse de árboles. Indique las alturas sobre el suelo.</translation>
    </message>
    <message>
      <source>CANOPY lies outside the surface model. Check the CRS of both.</source>
      <translation>CANOPY queda fuera del modelo de superficie. Compruebe el SRC de ambos.</translation>
    </message>
    <message>
      <source>CRS of the positions</source>
      <translation>SRC de las posiciones</translation>
    </message>
    <message>
      <source>CRS of the surface model</source>
      <translation>SRC del modelo de superficie</translation>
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
      <source>Cannot read the logo {path}. Give a PNG, JPEG or SVG picture.</source>
      <translation>No se puede leer el logotipo {path}. Indique una imagen PNG, JPEG o SVG.</translation>
    </message>
    <message>
      <source>Cannot read {file}: {cause}. Check the path.</source>
      <translation>No se puede leer {file}: {cause}. Compruebe la ruta.</translation>
    </message>
    <message>
      <source>Cannot read {path} as a point cloud: {cause}. Check that the file is whole.</source>
      <translation>No se puede leer {path} como nube de puntos: {cause}. Compruebe que el archivo esté completo.</translation>
    </message>
    <message>
      <source>Cannot read {path} as a raster: {cause}. Check that the file is whole.</source>
      <translation>No se puede leer {path} como ráster: {cause}. Compruebe que el archivo esté completo.</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}. Check its permissions.</source>
      <translation>No se puede leer {path}: {cause}. Compruebe sus permisos.</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}. Choose a whole model folder, or reinstall SkyShade to restore its own.</source>
      <translation>No se puede leer {path}: {cause}. Elija una carpeta de modelo completa o reinstale SkyShade para restaurar la suya.</translation>
    </message>
    <message>
      <source>Cannot write {folder}. {cause}</source>
      <translation>No se puede escribir en {folder}. {cause}</translation>
    </message>
    <message>
      <source>Cannot write {name}. Its name must end in .pdf.</source>
      <translation>No se puede escribir {name}. Su nombre debe terminar en .pdf.</translation>
    </message>
    <message>
      <source>Cannot write {name}: it took only {held} of {count} rows. Make room on the disk, or choose a GeoPackage.</source>
      <translation>No se puede escribir {name}: solo admitió {held} de {count} filas. Libere espacio en el disco o elija un GeoPackage.</translation>
    </message>
    <message>
      <source>Cannot write {path}. Choose a file in a folder that you may change.</source>
      <translation>No se puede escribir {path}. Elija un archivo en una carpeta que pueda modificar.</translation>
    </message>
    <message>
      <source>Cannot write {path}. {cause}</source>
      <translation>No se puede escribir {path}. {cause}</translation>
    </message>
    <message>
      <source>Cannot write {path}: {cause}. Close it, make room or choose another place.</source>
      <translation>No se puede escribir {path}: {cause}. Ciérrelo, libere espacio o elija otra ubicación.</translation>
    </message>
    <message>
      <source>Change the points' figures</source>
      <translation>Cambiar los valores de los puntos</translation>
    </message>
    <message>
      <source>Changed by hand</source>
      <translation>Cambiado a mano</translation>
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
      <source>Check</source>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Chimney</source>
      <translation>Chimenea</translation>
    </message>
    <message>
      <source>Chimney or vent</source>
      <translation>Chimenea o ventilación</translation>
    </message>
    <message>
      <source>Chimneys and vents</source>
      <translation>Chimeneas y ventilaciones</translation>
    </message>
    <message>
      <source>Chimneys or areas to keep free that lie over {near_m:g} m from every roof face: {count}. Check that they are in the right place.</source>
      <translation>Chimeneas o zonas que dejar libres a más de {near_m:g} m de todos los faldones: {count}. Compruebe que están en su sitio.</translation>
    </message>
    <message>
      <source>Chimneys, dormers and areas to keep free</source>
      <translation>Chimeneas, buhardillas y zonas que dejar libres</translation>
    </message>
    <message>
      <source>Choose a folder for the sample survey</source>
      <translation>Elija una carpeta para el estudio de ejemplo</translation>
    </message>
    <message>
      <source>Choose the folder of photos first.</source>
      <translation>Elija antes la carpeta de fotos.</translation>
    </message>
    <message>
      <source>Choose the folder with your photos of the sky. For a fisheye lens, also type its field of view. The weather is downloaded, unless you choose a weather file.</source>
      <translation>Elija la carpeta con sus fotos del cielo. Con un objetivo de ojo de pez, escriba también su campo de visión. Los datos meteorológicos se descargan, salvo que elija un archivo meteorológico.</translation>
    </message>
    <message>
      <source>Choosing versions that fit QGIS's own packages…</source>
      <translation>Eligiendo versiones compatibles con los paquetes propios de QGIS…</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>Círculo</translation>
    </message>
    <message>
      <source>Circle of the fisheye photo</source>
      <translation>Círculo de la foto de ojo de pez</translation>
    </message>
    <message>
      <source>Click a distant landmark in the photo, such as a mast or a roof's corner.</source>
      <translation>Haga clic en un punto de referencia lejano de la foto, como un mástil o la esquina de un tejado.</translation>
    </message>
    <message>
      <source>Click a panel on the map to take it out of the system.</source>
      <translation>Haga clic en un panel del mapa para quitarlo del sistema.</translation>
    </message>
    <message>
      <source>Click an assessed point on the map.</source>
      <translation>Haga clic en un punto evaluado del mapa.</translation>
    </message>
    <message>
      <source>Click around the tree's crown, a metre outside it. End with a right click.</source>
      <translation>Haga clic alrededor de la copa del árbol, un metro por fuera. Termine con un clic derecho.</translation>
    </message>
    <message>
      <source>Click each corner, starting with the eave. End with a right click.</source>
      <translation>Haga clic en cada esquina, empezando por el alero. Termine con un clic derecho.</translation>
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
      <source>Click the map where you took this photo.</source>
      <translation>Haga clic en el mapa donde tomó esta foto.</translation>
    </message>
    <message>
      <source>Click the middle of the sun in the photo.</source>
      <translation>Haga clic en el centro del sol en la foto.</translation>
    </message>
    <message>
      <source>Click three of its corners. No panel is placed on it, and it casts shade.</source>
      <translation>Haga clic en tres de sus esquinas. No se coloca ningún panel encima, y proyecta sombra.</translation>
    </message>
    <message>
      <source>Clockwise from true north. For a panorama it is the direction of its centre. If empty, north is found from the sun, the compass reading and the other photos.</source>
      <translation>En sentido horario desde el norte geográfico. En una panorámica es la dirección de su centro. Si se deja vacío, el norte se obtiene del sol, de la lectura de la brújula y de las demás fotos.</translation>
    </message>
    <message>
      <source>Clockwise from true north. If empty, each point keeps its own.</source>
      <translation>En sentido horario desde el norte geográfico. Si se deja vacío, cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>Clockwise from true north. If empty, the racks face the same way as the roof face or, on a level one, towards the equator.</source>
      <translation>En sentido horario desde el norte geográfico. Si se deja vacío, las estructuras se orientan igual que el faldón o, si este es horizontal, hacia el ecuador.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. If empty, each point keeps its own.</source>
      <translation>En sentido horario desde el norte geográfico: 90 es el este y 180 el sur. Si se deja vacío, cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Cloudless year (no kWh)</source>
      <translation>Año sin nubes (sin kWh)</translation>
    </message>
    <message>
      <source>Comments</source>
      <translation>Comentarios</translation>
    </message>
    <message>
      <source>Compass: {angle}°</source>
      <translation>Brújula: {angle}°</translation>
    </message>
    <message>
      <source>Conclusion</source>
      <translation>Conclusión</translation>
    </message>
    <message>
      <source>Confirms that you have checked the outline of the sky, the circle and north</source>
      <translation>Confirma que ha revisado el contorno del cielo, el círculo y el norte</translation>
    </message>
    <message>
      <source>Contact details</source>
      <translation>Datos de contacto</translation>
    </message>
    <message>
      <source>Correction to the compass reading (°)</source>
      <translation>Corrección de la lectura de la brújula (°)</translation>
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
      <source>DATE_FROM is after DATE_TO. Swap them.</source>
      <translation>DATE_FROM es posterior a DATE_TO. Intercámbielos.</translation>
    </message>
    <message>
      <source>DISK is “{given}”. Write auto, full, diagonal, or x,y,radius in pixels.</source>
      <translation>DISK es «{given}». Escriba auto, full, diagonal o x,y,radius en píxeles.</translation>
    </message>
    <message>
      <source>Daily load</source>
      <translation>Consumo diario</translation>
    </message>
    <message>
      <source>Dec</source>
      <translation>dic</translation>
    </message>
    <message>
      <source>December</source>
      <translation>diciembre</translation>
    </message>
    <message>
      <source>Design the system</source>
      <translation>Diseñar el sistema</translation>
    </message>
    <message>
      <source>Diffuse shading</source>
      <translation>Sombreado de la difusa</translation>
    </message>
    <message>
      <source>Direct-light shading, April</source>
      <translation>Sombreado de la directa, abril</translation>
    </message>
    <message>
      <source>Direct-light shading, August</source>
      <translation>Sombreado de la directa, agosto</translation>
    </message>
    <message>
      <source>Direct-light shading, December</source>
      <translation>Sombreado de la directa, diciembre</translation>
    </message>
    <message>
      <source>Direct-light shading, February</source>
      <translation>Sombreado de la directa, febrero</translation>
    </message>
    <message>
      <source>Direct-light shading, January</source>
      <translation>Sombreado de la directa, enero</translation>
    </message>
    <message>
      <source>Direct-light shading, July</source>
      <translation>Sombreado de la directa, julio</translation>
    </message>
    <message>
      <source>Direct-light shading, June</source>
      <translation>Sombreado de la directa, junio</translation>
    </message>
    <message>
      <source>Direct-light shading, March</source>
      <translation>Sombreado de la directa, marzo</translation>
    </message>
    <message>
      <source>Direct-light shading, May</source>
      <translation>Sombreado de la directa, mayo</translation>
    </message>
    <message>
      <source>Direct-light shading, November</source>
      <translation>Sombreado de la directa, noviembre</translation>
    </message>
    <message>
      <source>Direct-light shading, October</source>
      <translation>Sombreado de la directa, octubre</translation>
    </message>
    <message>
      <source>Direct-light shading, September</source>
      <translation>Sombreado de la directa, septiembre</translation>
    </message>
    <message>
      <source>Direct-light shading, year</source>
      <translation>Sombreado de la directa, año</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge</source>
      <translation>Dirección del borde superior de la foto</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge (° from true north; optional)</source>
      <translation>Dirección del borde superior de la foto (° desde el norte geográfico; opcional)</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge (°)</source>
      <translation>Dirección del borde superior de la foto (°)</translation>
    </message>
    <message>
      <source>Disagreement with the surface model</source>
      <translation>Discrepancia con el modelo de superficie</translation>
    </message>
    <message>
      <source>Discharging efficiency</source>
      <translation>Rendimiento de descarga</translation>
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
      <source>Downloading and unpacking…</source>
      <translation>Descargando y descomprimiendo…</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Arrastrar</translation>
    </message>
    <message>
      <source>Drag a panel on the map. It snaps to the panels beside it.</source>
      <translation>Arrastre un panel en el mapa. Se ajusta a los paneles contiguos.</translation>
    </message>
    <message>
      <source>Drag around the middle until the compass fits the photo.</source>
      <translation>Arrastre alrededor del centro hasta que la brújula encaje con la foto.</translation>
    </message>
    <message>
      <source>Drag points</source>
      <translation>Arrastrar puntos</translation>
    </message>
    <message>
      <source>Drag the circle's edge to resize it, or its inside to move it onto the rim.</source>
      <translation>Arrastre el borde del círculo para cambiar su tamaño, o su interior para llevarlo al borde de la imagen.</translation>
    </message>
    <message>
      <source>Draws assessed points in one of the ready styles, with map tips and a tidy form.</source>
      <translation>Dibuja los puntos evaluados con uno de los estilos predefinidos, con avisos del mapa y un formulario ordenado.</translation>
    </message>
    <message>
      <source>E</source>
      <translation>E</translation>
    </message>
    <message>
      <source>Each array's azimuth, clockwise from true north: 90 is east. If empty, the array's field azimuth is used. Without that field, each point keeps its own.</source>
      <translation>El acimut de cada generador, en sentido horario desde el norte geográfico: 90 es el este. Si se deja vacío, se usa el campo azimuth del generador. Sin ese campo, cada punto conserva el suyo.</translation>
    </message>
    <message>
      <source>Each array's tilt, from 0 (level) to 90. If empty, the array's field tilt is used. Without that field, each point keeps its own.</source>
      <translation>La inclinación de cada generador, de 0 (horizontal) a 90. Si se deja vacío, se usa el campo tilt del generador. Sin ese campo, cada punto conserva la suya.</translation>
    </message>
    <message>
      <source>Each panel's yield is worked out from the light at its own place. It allows for shade, reflection, heat, the inverter and {losses} of other losses, such as dirt and wiring.</source>
      <translation>La producción de cada panel se calcula con la luz que llega a su propia posición. Tiene en cuenta las sombras, la reflexión, el calor, el inversor y un {losses} de otras pérdidas, como la suciedad y el cableado.</translation>
    </message>
    <message>
      <source>Each picture's skyline is matched to this model, which gives north and a better position, even under cloud. Give a raster, a LAS or LAZ file, or a folder of tiles.</source>
      <translation>El perfil de obstáculos de cada imagen se ajusta a este modelo, lo que da el norte y una posición mejor, incluso con nubes. Indique un ráster, un archivo LAS o LAZ o una carpeta de teselas.</translation>
    </message>
    <message>
      <source>Each point keeps its tilt, azimuth, north, weather and albedo unless you give new ones, here or by typing them into its row. In QGIS, angles may be expressions. For example, "heading" + 90 as the direction of the photo's top edge turns every photo by 90°.</source>
      <translation>Cada punto conserva su inclinación, acimut, norte, datos meteorológicos y albedo, salvo que indique otros aquí o los escriba en su fila. En QGIS, los ángulos pueden ser expresiones. Por ejemplo, "heading" + 90 como dirección del borde superior de la foto gira todas las fotos 90°.</translation>
    </message>
    <message>
      <source>Each roof face gets its tilt, azimuth, usable area, kWp and kWh, with the shade of the buildings, trees and hills around it. Chimneys and dormers are cut out. The panels are assumed to lie flat on the roof, without racks even on a flat roof. North faces and shaded ones count too, unless you give a minimum TSRF, such as 0.7.</source>
      <translation>Cada faldón recibe su inclinación, acimut, superficie útil, kWp y kWh, con las sombras de los edificios, árboles y montes que lo rodean. Las chimeneas y las buhardillas se descuentan. Se supone que los paneles son coplanares a la cubierta, sin estructuras inclinadas ni siquiera en una cubierta plana. Los faldones orientados al norte y los sombreados también cuentan, salvo que indique un TSRF mínimo, como 0,7.</translation>
    </message>
    <message>
      <source>Each view is a square picture.</source>
      <translation>Cada vista es una imagen cuadrada.</translation>
    </message>
    <message>
      <source>Earlier layout, to recalculate</source>
      <translation>Distribución anterior, para recalcular</translation>
    </message>
    <message>
      <source>East (north is 90), as in GRASS</source>
      <translation>Este (el norte es 90), como en GRASS</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Editado</translation>
    </message>
    <message>
      <source>Electricity by month (kWh)</source>
      <translation>Electricidad por mes (kWh)</translation>
    </message>
    <message>
      <source>Energy unmet</source>
      <translation>Energía no cubierta</translation>
    </message>
    <message>
      <source>Equidistant</source>
      <translation>Equidistante</translation>
    </message>
    <message>
      <source>Equisolid</source>
      <translation>Equisólida</translation>
    </message>
    <message>
      <source>Error of a corner: 0 to {worst_px:g} px</source>
      <translation>Error de una esquina: de 0 a {worst_px:g} px</translation>
    </message>
    <message>
      <source>Every cell lies so near an edge or a gap of the surface model that its shade is not known. Give a model that reaches 100 m beyond the site.</source>
      <translation>Todas las celdas están tan cerca de un borde o de un hueco del modelo de superficie que se desconocen sus sombras. Indique un modelo que llegue 100 m más allá del emplazamiento.</translation>
    </message>
    <message>
      <source>Every photo gets a point. Its status and note say whether anything went wrong, and what to do.</source>
      <translation>Cada foto recibe un punto. Su estado y su nota dicen si algo falló y qué hacer.</translation>
    </message>
    <message>
      <source>Every point is on a face, and none has a warning</source>
      <translation>Todos los puntos están en un faldón y ninguno tiene avisos</translation>
    </message>
    <message>
      <source>Export corrected masks</source>
      <translation>Exportar máscaras corregidas</translation>
    </message>
    <message>
      <source>Export for a simulator</source>
      <translation>Exportar a un simulador</translation>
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
      <source>Face</source>
      <translation>Faldón</translation>
    </message>
    <message>
      <source>Faces: {names}</source>
      <translation>Faldones: {names}</translation>
    </message>
    <message>
      <source>Fail</source>
      <translation>No cumple</translation>
    </message>
    <message>
      <source>Failed (see the note)</source>
      <translation>Fallido (véase la nota)</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rápida</translation>
    </message>
    <message>
      <source>Feb</source>
      <translation>feb</translation>
    </message>
    <message>
      <source>February</source>
      <translation>febrero</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Pies</translation>
    </message>
    <message>
      <source>Field of view (°)</source>
      <translation>Campo de visión (°)</translation>
    </message>
    <message>
      <source>Field with the buildings' heights (m)</source>
      <translation>Campo con la altura de los edificios (m)</translation>
    </message>
    <message>
      <source>Figures are for</source>
      <translation>Cifras calculadas para</translation>
    </message>
    <message>
      <source>Find and rank roof faces</source>
      <translation>Buscar y clasificar faldones</translation>
    </message>
    <message>
      <source>Find the photos…</source>
      <translation>Buscar las fotos…</translation>
    </message>
    <message>
      <source>Find the shade in your photos</source>
      <translation>Detecte las sombras en sus fotos</translation>
    </message>
    <message>
      <source>Finds the roof faces of each building in a surface model, and ranks them by yield.</source>
      <translation>Busca los faldones de cada edificio en un modelo de superficie y los clasifica por producción.</translation>
    </message>
    <message>
      <source>Finds the sky in each photo and writes it as a mask. It also writes an overlay: the photo with the mask, north and the sun's monthly paths drawn on it.</source>
      <translation>Detecta el cielo en cada foto y lo guarda como máscara. También guarda una superposición: la foto con la máscara, el norte y las trayectorias solares mensuales dibujados encima.</translation>
    </message>
    <message>
      <source>Fisheye photos are mirrored</source>
      <translation>Las fotos de ojo de pez están reflejadas</translation>
    </message>
    <message>
      <source>Fisheye photos need the lens's field of view or a lens file. North is found from the sun, the compass reading, the other photos and any surface model, unless you give the direction of the photo's top edge. If north stays unknown, the point gets a range of solar access but no monthly figures.</source>
      <translation>Las fotos de ojo de pez necesitan el campo de visión del objetivo o un archivo de objetivo. El norte se obtiene del sol, de la lectura de la brújula, de las demás fotos y del modelo de superficie, si lo hay, salvo que indique la dirección del borde superior de la foto. Si el norte sigue sin conocerse, el punto recibe un intervalo de acceso solar, pero no valores mensuales.</translation>
    </message>
    <message>
      <source>Fisheye views</source>
      <translation>Vistas de ojo de pez</translation>
    </message>
    <message>
      <source>Five photos are enough for a roof face: one near each corner and one in the middle. Photos say little about things within 4 m, so draw chimneys, vents and dormers, and give their height.</source>
      <translation>Bastan cinco fotos por faldón: una cerca de cada esquina y otra en el centro. Las fotos dicen poco de lo que está a menos de 4 m, así que dibuje las chimeneas, ventilaciones y buhardillas e indique su altura.</translation>
    </message>
    <message>
      <source>Flat</source>
      <translation>Plano</translation>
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
      <source>Folder of the project</source>
      <translation>Carpeta del proyecto</translation>
    </message>
    <message>
      <source>Follows the highest obstacle</source>
      <translation>Sigue el obstáculo más alto</translation>
    </message>
    <message>
      <source>Footprints do not show the shape of a roof, so it is assumed to be flat and clear. Give SURFACE to find its real faces.</source>
      <translation>Las huellas no muestran la forma de la cubierta, por lo que se supone plana y despejada. Indique SURFACE para hallar sus faldones reales.</translation>
    </message>
    <message>
      <source>For Google. A run that needs more requests says how many, and buys none. Give 0 to only count them.</source>
      <translation>Para Google. Una ejecución que necesite más peticiones indica cuántas y no compra ninguna. Indique 0 para solo contarlas.</translation>
    </message>
    <message>
      <source>For Mapillary and Google: an API Header configuration with a header called key. To sign Google's requests, add one called secret.</source>
      <translation>Para Mapillary y Google: una configuración de tipo Cabecera API con una cabecera llamada key. Para firmar las peticiones a Google, añada otra llamada secret.</translation>
    </message>
    <message>
      <source>For a short report, or a large survey.</source>
      <translation>Para un informe breve o un estudio grande.</translation>
    </message>
    <message>
      <source>For a table with x and y in place of longitude and latitude, such as EPSG:25832.</source>
      <translation>Para una tabla con x e y en lugar de longitud y latitud; por ejemplo, EPSG:25832.</translation>
    </message>
    <message>
      <source>For cameras without GPS: a GPS track, or a table with the columns photo, latitude and longitude, and optionally time and heading.</source>
      <translation>Para cámaras sin GPS: un track GPS o una tabla con las columnas photo, latitude y longitude y, opcionalmente, time y heading.</translation>
    </message>
    <message>
      <source>For fisheye pictures that have east on the right when north is at the top.</source>
      <translation>Para imágenes de ojo de pez que tienen el este a la derecha cuando el norte está arriba.</translation>
    </message>
    <message>
      <source>For points without a photo, the shade comes from a surface model of the buildings and trees, not from a visit. What has been built, felled or has grown since the model was made is missing, and the likely range does not allow for it.</source>
      <translation>En los puntos sin foto, las sombras proceden de un modelo de superficie de los edificios y los árboles, no de una visita. Falta lo que se ha construido, se ha talado o ha crecido desde que se hizo el modelo, y el intervalo probable no lo tiene en cuenta.</translation>
    </message>
    <message>
      <source>For programs that need pure black and white: a pixel is white if more than this share of it is sky, such as 0.5. If empty, a pixel's grey shows its share of sky, which gives more exact figures.</source>
      <translation>Para programas que necesitan blanco y negro puros: un píxel es blanco si su fracción de cielo supera esta, por ejemplo 0,5. Si se deja vacío, el gris de cada píxel indica su fracción de cielo, lo que da valores más exactos.</translation>
    </message>
    <message>
      <source>For the roof map, the same is done for every spot on the roof. The map is most certain near the points.</source>
      <translation>Para el mapa de cubierta se hace lo mismo en cada lugar de la cubierta. El mapa es más fiable cerca de los puntos.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>From 0 (level) to 90, or a pitch such as 6/12. If empty, each point keeps its own.</source>
      <translation>De 0 (horizontal) a 90, o una pendiente como 6/12. Si se deja vacío, cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of the roof face or, without one, the ideal tilt for the site.</source>
      <translation>De 0 (horizontal) a 90, o una pendiente como 6/12. Si se deja vacío, es la del faldón o, si no lo hay, la inclinación ideal para el emplazamiento.</translation>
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
      <source>From the front of one row to the front of the next. If empty, the rows are spaced so that none shades the next at noon in midwinter.</source>
      <translation>Del frente de una fila al frente de la siguiente. Si se deja vacío, las filas se separan de modo que ninguna dé sombra a la siguiente a mediodía del solsticio de invierno.</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Ganancia</translation>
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
      <source>Gap between panels (m)</source>
      <translation>Separación entre paneles (m)</translation>
    </message>
    <message>
      <source>Getting the weather…</source>
      <translation>Obteniendo los datos meteorológicos…</translation>
    </message>
    <message>
      <source>Give ARRAYS, or choose a field as POINT_ID to group the points by.</source>
      <translation>Indique ARRAYS o elija como POINT_ID un campo por el que agrupar los puntos.</translation>
    </message>
    <message>
      <source>Give INPUT or SURFACE, or both.</source>
      <translation>Indique INPUT, SURFACE o ambos.</translation>
    </message>
    <message>
      <source>Give SURFACE, or BUILDINGS with their heights.</source>
      <translation>Indique SURFACE, o BUILDINGS con sus alturas.</translation>
    </message>
    <message>
      <source>Give a constant load, a day and a night load, or a table of loads in local standard time. The simulation needs real weather, not the cloudless year.</source>
      <translation>Indique un consumo constante, uno diurno y otro nocturno, o un perfil de consumo en hora estándar local. La simulación necesita datos meteorológicos reales, no el año sin nubes.</translation>
    </message>
    <message>
      <source>Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of its own, at the survey's position. For files that name no position, give a latitude and longitude or a table of positions.</source>
      <translation>Indique una carpeta o escriba la ruta de un archivo. Cada perfil de un estudio de SunEye pasa a ser un punto propio, en la posición del estudio. Para archivos sin posición, indique latitud y longitud o una tabla de posiciones.</translation>
    </message>
    <message>
      <source>Give both LATITUDE (-90 to 90) and LONGITUDE (-180 to 180).</source>
      <translation>Indique tanto LATITUDE (de -90 a 90) como LONGITUDE (de -180 a 180).</translation>
    </message>
    <message>
      <source>Give the roof faces to get one set of files for each face, which is what a simulator takes. Without them, each point gets its own set. A text file in each folder explains the files' angles and units.</source>
      <translation>Indique los faldones para obtener un juego de archivos por faldón, que es lo que usa un simulador. Sin ellos, cada punto recibe su propio juego. Un archivo de texto en cada carpeta explica los ángulos y las unidades de los archivos.</translation>
    </message>
    <message>
      <source>Gives assessed points new figures for another tilt, azimuth, north or weather. It works from each point's stored sky, so it does not need the photos.</source>
      <translation>Da a los puntos evaluados valores nuevos para otra inclinación, acimut, norte o meteorología. Trabaja con el cielo guardado de cada punto, así que no necesita las fotos.</translation>
    </message>
    <message>
      <source>Going by the sun or the other pictures, the picture's compass reading is {turn_deg:.0f}° out. It was corrected.</source>
      <translation>Según el sol o las demás imágenes, la lectura de la brújula de esta imagen se desvía {turn_deg:.0f}°. Se ha corregido.</translation>
    </message>
    <message>
      <source>Going by the sun, the photo's top edge (a panorama's centre) points to {heading_deg:.0f}°. Check the direction that you gave.</source>
      <translation>Según el sol, el borde superior de la foto (el centro, en una panorámica) apunta a {heading_deg:.0f}°. Compruebe la dirección que indicó.</translation>
    </message>
    <message>
      <source>Going by the surface model, the photo's top edge (a panorama's centre) points to {heading_deg:.0f}°. Check the direction that you gave.</source>
      <translation>Según el modelo de superficie, el borde superior de la foto (el centro, en una panorámica) apunta a {heading_deg:.0f}°. Compruebe la dirección que indicó.</translation>
    </message>
    <message>
      <source>Google</source>
      <translation>Google</translation>
    </message>
    <message>
      <source>Google refused the key. Check it and its signing secret, and that billing and the Street View Static API are enabled for it.</source>
      <translation>Google rechazó la clave. Compruebe la clave y su secreto de firma, y que tenga activadas la facturación y la Street View Static API.</translation>
    </message>
    <message>
      <source>Google sent tiles of another shape than was asked for. Report this.</source>
      <translation>Google envió teselas con una forma distinta de la solicitada. Informe de este problema.</translation>
    </message>
    <message>
      <source>Google's signing secret is damaged. Copy it again.</source>
      <translation>El secreto de firma de Google está dañado. Cópielo de nuevo.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. If your own agreement allows this use, say so with GOOGLE_AGREEMENT; else choose another PROVIDER.</source>
      <translation>Las condiciones estándar de Google restringen la obtención de datos a partir de Street View. Si su propio contrato permite este uso, declárelo con GOOGLE_AGREEMENT; si no, elija otro PROVIDER.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. SkyShade uses Google only if you state that your own agreement allows it.</source>
      <translation>Las condiciones estándar de Google restringen la obtención de datos a partir de Street View. SkyShade solo usa Google si usted declara que su propio contrato lo permite.</translation>
    </message>
    <message>
      <source>Guide</source>
      <translation>Guía</translation>
    </message>
    <message>
      <source>Hardly any of the year's sunlight is lost to shade.</source>
      <translation>Apenas se pierde luz solar por sombras a lo largo del año.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Rumbo</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Altura</translation>
    </message>
    <message>
      <source>Height (m)</source>
      <translation>Altura (m)</translation>
    </message>
    <message>
      <source>Height (°)</source>
      <translation>Altura (°)</translation>
    </message>
    <message>
      <source>Height above the roof (m)</source>
      <translation>Altura sobre la cubierta (m)</translation>
    </message>
    <message>
      <source>Height above the surface (m)</source>
      <translation>Altura sobre la superficie (m)</translation>
    </message>
    <message>
      <source>Height of the camera (m)</source>
      <translation>Altura de la cámara (m)</translation>
    </message>
    <message>
      <source>Heights that include buildings and trees. Give a raster in any CRS, a LAS or LAZ file, or a folder of tiles.</source>
      <translation>Alturas que incluyen edificios y árboles. Indique un ráster en cualquier SRC, un archivo LAS o LAZ o una carpeta de teselas.</translation>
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
      <source>Hourly irradiance</source>
      <translation>Irradiancia horaria</translation>
    </message>
    <message>
      <source>Hours unmet</source>
      <translation>Horas no cubiertas</translation>
    </message>
    <message>
      <source>How far a fisheye photo's right edge was raised, or a panorama's right side lowered. If empty, it is estimated from the photo.</source>
      <translation>Cuánto se levantó el borde derecho de una foto de ojo de pez, o se bajó el lado derecho de una panorámica. Si se deja vacío, se estima a partir de la foto.</translation>
    </message>
    <message>
      <source>How far a fisheye photo's top edge, or a panorama's centre, was raised. If empty, it is estimated from the photo.</source>
      <translation>Cuánto se levantó el borde superior de una foto de ojo de pez, o el centro de una panorámica. Si se deja vacío, se estima a partir de la foto.</translation>
    </message>
    <message>
      <source>How far from a point its panorama may be, from 1 to 200 m. Beyond about 15 m it may show another street.</source>
      <translation>Distancia máxima entre un punto y su panorámica, de 1 a 200 m. A partir de unos 15 m puede mostrar otra calle.</translation>
    </message>
    <message>
      <source>How far it rises above the roof. Type 0 for a skylight, which casts no shade.</source>
      <translation>Cuánto sobresale de la cubierta. Escriba 0 para una claraboya, que no proyecta sombra.</translation>
    </message>
    <message>
      <source>How high above the ground a tree's branches begin. Give a number, or the name of a field.</source>
      <translation>A qué altura del suelo empiezan las ramas de un árbol. Indique un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>How high above the roof the photos were taken, for points that do not say. Hand-held photos are about 1.5 m up.</source>
      <translation>A qué altura sobre la cubierta se tomaron las fotos, para los puntos que no lo indican. Las fotos a pulso se toman a 1,5 m aproximadamente.</translation>
    </message>
    <message>
      <source>How high each point is above the roof or the ground.</source>
      <translation>A qué altura está cada punto sobre la cubierta o el suelo.</translation>
    </message>
    <message>
      <source>How many obstacles are listed for each point, starting with the one that costs most light.</source>
      <translation>Cuántos obstáculos se enumeran por punto, empezando por el que más luz quita.</translation>
    </message>
    <message>
      <source>How the figures are made</source>
      <translation>Cómo se obtienen los valores</translation>
    </message>
    <message>
      <source>How the fisheye lens spreads the sky over the photo. Unless you choose one, it is taken from the lens's name or from the photos themselves. Failing that, it is equidistant.</source>
      <translation>Cómo reparte el objetivo de ojo de pez el cielo en la foto. Si no elige ninguna proyección, se deduce del nombre del objetivo o de las propias fotos. En su defecto, es equidistante.</translation>
    </message>
    <message>
      <source>How the panels lie in their rows.</source>
      <translation>Cómo se colocan los paneles en sus filas.</translation>
    </message>
    <message>
      <source>Id of each array</source>
      <translation>Id de cada generador</translation>
    </message>
    <message>
      <source>If a run is stopped, start it again and it carries on.</source>
      <translation>Si una ejecución se detiene, láncela de nuevo y continuará.</translation>
    </message>
    <message>
      <source>If empty or 0, every panel that fits is placed.</source>
      <translation>Si se deja vacío o es 0, se colocan todos los paneles que caben.</translation>
    </message>
    <message>
      <source>If empty, it is 430 W, and the panels of an earlier layout keep their own.</source>
      <translation>Si se deja vacío, es de 430 W, y los paneles de una distribución anterior conservan la suya.</translation>
    </message>
    <message>
      <source>If empty, the map shows the year's solar access. The file holds every month either way.</source>
      <translation>Si se deja vacío, el mapa muestra el acceso solar anual. En ambos casos, el archivo contiene todos los meses.</translation>
    </message>
    <message>
      <source>If empty, the panels lie flat on each roof face.</source>
      <translation>Si se deja vacío, los paneles son coplanares a cada faldón.</translation>
    </message>
    <message>
      <source>If empty, the title is Solar report.</source>
      <translation>Si se deja vacío, el título es «Informe solar».</translation>
    </message>
    <message>
      <source>If it is a fisheye lens, add photos with the board in the middle.</source>
      <translation>Si es un objetivo de ojo de pez, añada fotos con el damero en el centro.</translation>
    </message>
    <message>
      <source>If the file names no unit and its CRS is in feet, the heights are assumed to be in feet too.</source>
      <translation>Si el archivo no indica ninguna unidad y su SRC está en pies, se supone que las alturas también están en pies.</translation>
    </message>
    <message>
      <source>If this run is stopped, it cannot be resumed: the same run is going on elsewhere, or {folder} is read-only.</source>
      <translation>Si esta ejecución se detiene, no se podrá reanudar: la misma ejecución está en curso en otro lugar, o {folder} es de solo lectura.</translation>
    </message>
    <message>
      <source>If you have traced them already, the phone's map shows them and the form offers their names.</source>
      <translation>Si ya los ha trazado, el mapa del teléfono los muestra y el formulario ofrece sus nombres.</translation>
    </message>
    <message>
      <source>Import horizons</source>
      <translation>Importar horizontes</translation>
    </message>
    <message>
      <source>In a typical year the system should make about {kwh} kWh. Allowing for errors in measuring the shade, that is {low} to {high} kWh. Sunny and dull years will differ as well.</source>
      <translation>En un año típico, la instalación debería producir unos {kwh} kWh. Contando los errores al medir las sombras, son de {low} a {high} kWh. Los años soleados y los nublados también serán distintos.</translation>
    </message>
    <message>
      <source>In line {line} of {name}, the {column} is {cell}. Write degrees up to {largest_deg}. If the positions are in metres, title their columns x and y.</source>
      <translation>En la línea {line} de {name}, el valor de {column} es {cell}. Escriba grados hasta {largest_deg}. Si las posiciones están en metros, titule sus columnas x e y.</translation>
    </message>
    <message>
      <source>In {file}, the comma or point in {marked} may stand for thousands or decimals. Write whole watts, without either.</source>
      <translation>En {file}, la coma o el punto de {marked} puede indicar miles o decimales. Escriba vatios enteros, sin coma ni punto.</translation>
    </message>
    <message>
      <source>In {file}, {cause}</source>
      <translation>En {file}: {cause}</translation>
    </message>
    <message>
      <source>In {file}, {photo} may mean {one} or {other}. Write its folder too.</source>
      <translation>En {file}, {photo} puede referirse a {one} o a {other}. Escriba también su carpeta.</translation>
    </message>
    <message>
      <source>In {file}, {unclear} may start with its day or its month. Write dates like 2024-02-01.</source>
      <translation>En {file}, {unclear} puede empezar por el día o por el mes. Escriba las fechas como 2024-02-01.</translation>
    </message>
    <message>
      <source>In {name}, direct and diffuse light came to {share:.0%} of the global light. They were scaled to add up to it.</source>
      <translation>En {name}, la radiación directa y la difusa sumaban el {share:.0%} de la global. Se escalaron para que la igualen.</translation>
    </message>
    <message>
      <source>In {name}, direct and diffuse light do not add up to the global light. Use a file that has all three, and check its time zone and place.</source>
      <translation>En {name}, la suma de la radiación directa y la difusa no da la global. Use un archivo que tenga las tres y compruebe su zona horaria y su lugar.</translation>
    </message>
    <message>
      <source>Inner corners of the board</source>
      <translation>Esquinas interiores del damero</translation>
    </message>
    <message>
      <source>Inspect a photo</source>
      <translation>Inspeccionar una foto</translation>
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
      <source>Installer's comments</source>
      <translation>Comentarios del instalador</translation>
    </message>
    <message>
      <source>Installing…</source>
      <translation>Instalando…</translation>
    </message>
    <message>
      <source>It cannot see {missing}. Share that at the same path.</source>
      <translation>No tiene acceso a {missing}. Compártalo en la misma ruta.</translation>
    </message>
    <message>
      <source>It has another model or version of SkyShade. Install it everywhere.</source>
      <translation>Tiene otro modelo u otra versión de SkyShade. Instale lo mismo en todos los equipos.</translation>
    </message>
    <message>
      <source>It is used instead of any position in the files. South is negative.</source>
      <translation>Se usa en lugar de cualquier posición que figure en los archivos. El sur es negativo.</translation>
    </message>
    <message>
      <source>It is used instead of any position in the files. West is negative.</source>
      <translation>Se usa en lugar de cualquier posición que figure en los archivos. El oeste es negativo.</translation>
    </message>
    <message>
      <source>It yields {kwh:.0f} kWh a year with optimisers (range: {lo:.0f} to {hi:.0f}), or {string:.0f} kWh without them.</source>
      <translation>Produce {kwh:.0f} kWh al año con optimizadores (intervalo: de {lo:.0f} a {hi:.0f}), o {string:.0f} kWh sin ellos.</translation>
    </message>
    <message>
      <source>Its circle lies elsewhere than in the other photos. Leave a clip-on lens in place for all the photos.</source>
      <translation>Su círculo no está en el mismo sitio que en las demás fotos. No mueva el objetivo de pinza entre una foto y otra.</translation>
    </message>
    <message>
      <source>Its corners are {error_px:.1f} px off, against {usual_px:.2f} px in the other photos. The board was bent or blurred, or the lens had moved.</source>
      <translation>Sus esquinas se desvían {error_px:.1f} px, frente a {usual_px:.2f} px en las demás fotos. El damero estaba curvado o borroso, o el objetivo se había movido.</translation>
    </message>
    <message>
      <source>Its photo was not found. Give PHOTO_FOLDER.</source>
      <translation>No se encontró su foto. Indique PHOTO_FOLDER.</translation>
    </message>
    <message>
      <source>Its size, {size}, is not the {usual} of the others. Take all photos in one camera mode.</source>
      <translation>Su tamaño, {size}, no es el de las demás, {usual}. Tome todas las fotos con el mismo modo de cámara.</translation>
    </message>
    <message>
      <source>Its stored sky was merged from several photos or changed by a what-if, so it is not this photo's mask.</source>
      <translation>Su cielo guardado se fusionó a partir de varias fotos o se modificó con un escenario, por lo que no es la máscara de esta foto.</translation>
    </message>
    <message>
      <source>Jan</source>
      <translation>ene</translation>
    </message>
    <message>
      <source>January</source>
      <translation>enero</translation>
    </message>
    <message>
      <source>Judge by</source>
      <translation>Juzgar por</translation>
    </message>
    <message>
      <source>Judged figure, high end</source>
      <translation>Valor juzgado, límite superior</translation>
    </message>
    <message>
      <source>Judged figure, low end</source>
      <translation>Valor juzgado, límite inferior</translation>
    </message>
    <message>
      <source>Jul</source>
      <translation>jul</translation>
    </message>
    <message>
      <source>July</source>
      <translation>julio</translation>
    </message>
    <message>
      <source>Jun</source>
      <translation>jun</translation>
    </message>
    <message>
      <source>June</source>
      <translation>junio</translation>
    </message>
    <message>
      <source>Keep bare trees bare</source>
      <translation>Mantener sin hojas los árboles desnudos</translation>
    </message>
    <message>
      <source>Keep each point's weather</source>
      <translation>Conservar la meteorología de cada punto</translation>
    </message>
    <message>
      <source>Kept free</source>
      <translation>Zonas libres</translation>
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
      <source>Landscape</source>
      <translation>Horizontal</translation>
    </message>
    <message>
      <source>Latitude (°)</source>
      <translation>Latitud (°)</translation>
    </message>
    <message>
      <source>Lay out the panels, and get their yield</source>
      <translation>Distribuya los paneles y obtenga su producción</translation>
    </message>
    <message>
      <source>Layers under the map</source>
      <translation>Capas de fondo del mapa</translation>
    </message>
    <message>
      <source>Lays out whole panels on each roof face, and gives the yield of each panel and of the system.</source>
      <translation>Distribuye paneles enteros en cada faldón y da la producción de cada panel y la del sistema.</translation>
    </message>
    <message>
      <source>Leave auto to have the circle found. Write full if it just fills the photo, diagonal for a full-frame fisheye whose field of view is across the diagonal, or x,y,radius in pixels of the upright photo.</source>
      <translation>Deje auto para que se busque el círculo. Escriba full si llena justo la foto, diagonal para un ojo de pez de cuadro completo cuyo campo de visión se mide en la diagonal, o x,y,radius en píxeles de la foto enderezada.</translation>
    </message>
    <message>
      <source>Leave out the points' own pages</source>
      <translation>Omitir las páginas de cada punto</translation>
    </message>
    <message>
      <source>Leaves the same open sky</source>
      <translation>Deja el mismo cielo abierto</translation>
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
      <source>Level error</source>
      <translation>Error de nivelación</translation>
    </message>
    <message>
      <source>Level ±{value}</source>
      <translation>Nivelación ±{value}</translation>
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
      <source>Light on the panel</source>
      <translation>Irradiación en el panel</translation>
    </message>
    <message>
      <source>Light on the panel, mean</source>
      <translation>Irradiación en el panel, media</translation>
    </message>
    <message>
      <source>Likely range</source>
      <translation>Intervalo probable</translation>
    </message>
    <message>
      <source>Likely solar access {value}</source>
      <translation>Acceso solar probable {value}</translation>
    </message>
    <message>
      <source>Limit on billable requests</source>
      <translation>Límite de peticiones facturables</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Limitaciones</translation>
    </message>
    <message>
      <source>Line {line} of {file} has “{cell}” in column {column}. Write a number from {lowest:g} to {highest:g}.</source>
      <translation>La línea {line} de {file} tiene «{cell}» en la columna {column}. Escriba un número de {lowest:g} a {highest:g}.</translation>
    </message>
    <message>
      <source>Line {line} of {file} is {content}. Write numbers there.</source>
      <translation>La línea {line} de {file} es {content}. Escriba números en ella.</translation>
    </message>
    <message>
      <source>Line {line} of {name} has more cells than its header. If the numbers have decimal commas, save the file with semicolons between the cells.</source>
      <translation>La línea {line} de {name} tiene más celdas que su encabezado. Si los números llevan coma decimal, guarde el archivo con punto y coma entre las celdas.</translation>
    </message>
    <message>
      <source>Line {line} of {name} has x “{x}” and y “{y}”, which is no place in {crs}. Check the two columns and POSITIONS_CRS.</source>
      <translation>La línea {line} de {name} tiene x «{x}» e y «{y}», que no corresponden a ningún lugar en {crs}. Compruebe las dos columnas y POSITIONS_CRS.</translation>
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
      <source>Longitude (°)</source>
      <translation>Longitud (°)</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Ver</translation>
    </message>
    <message>
      <source>Looking for panoramas at {count} points.</source>
      <translation>Buscando panorámicas en {count} puntos.</translation>
    </message>
    <message>
      <source>Looks right</source>
      <translation>Está bien</translation>
    </message>
    <message>
      <source>Lowest allowed charge (0 to 1)</source>
      <translation>Estado de carga mínimo permitido (de 0 a 1)</translation>
    </message>
    <message>
      <source>Lowest charge</source>
      <translation>Estado de carga mínimo</translation>
    </message>
    <message>
      <source>MODULE is {given}. Give its sides in metres, such as 1.722x1.134.</source>
      <translation>MODULE es {given}. Indique sus lados en metros, como 1.722x1.134.</translation>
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
      <source>Mapillary</source>
      <translation>Mapillary</translation>
    </message>
    <message>
      <source>Mapillary and Google need a key. In QGIS, make an authentication configuration of the kind API Header, with a header called key. Google bills 4 requests for each panorama, and its standard terms restrict this use.</source>
      <translation>Mapillary y Google necesitan una clave. En QGIS, cree una configuración de autenticación de tipo Cabecera API, con una cabecera llamada key. Google factura 4 peticiones por panorámica y sus condiciones estándar restringen este uso.</translation>
    </message>
    <message>
      <source>Mapillary has more pictures here than it lists. Narrow the dates.</source>
      <translation>Mapillary tiene aquí más imágenes de las que enumera. Acote las fechas.</translation>
    </message>
    <message>
      <source>Mapillary has not worked out how this picture is turned, so north comes from the camera's compass reading and the picture may not be level. Check north, or try other dates.</source>
      <translation>Mapillary no ha calculado la orientación de esta imagen, así que el norte procede de la lectura de la brújula de la cámara y puede que la imagen no esté nivelada. Compruebe el norte o pruebe con otras fechas.</translation>
    </message>
    <message>
      <source>Mapillary refused the token. Copy the client token again.</source>
      <translation>Mapillary rechazó el token. Copie de nuevo el token de cliente.</translation>
    </message>
    <message>
      <source>Maps the solar access, yield and monthly shade of every spot on a roof, garden or field, from a few photos taken on it or from a surface model.</source>
      <translation>Cartografía el acceso solar, la producción y el sombreado mensual de cada lugar de una cubierta, un jardín o un terreno, a partir de unas pocas fotos tomadas allí o de un modelo de superficie.</translation>
    </message>
    <message>
      <source>Mar</source>
      <translation>mar</translation>
    </message>
    <message>
      <source>March</source>
      <translation>marzo</translation>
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
      <source>Masks</source>
      <translation>Máscaras</translation>
    </message>
    <message>
      <source>Masks written: {count}</source>
      <translation>Máscaras escritas: {count}</translation>
    </message>
    <message>
      <source>Maximum number of panels</source>
      <translation>Número máximo de paneles</translation>
    </message>
    <message>
      <source>May</source>
      <translation>mayo</translation>
    </message>
    <message>
      <source>Mean TSRF</source>
      <translation>TSRF medio</translation>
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
      <source>Meaning</source>
      <translation>Significado</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Indicador</translation>
    </message>
    <message>
      <source>Measures a fisheye lens from 10 to 20 photos of a flat checkerboard, and writes a lens file.</source>
      <translation>Mide un objetivo de ojo de pez con entre 10 y 20 fotos de un damero plano y crea un archivo de objetivo.</translation>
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
      <source>Metres</source>
      <translation>Metros</translation>
    </message>
    <message>
      <source>Minimum TSRF of a panel (0 to 1)</source>
      <translation>TSRF mínimo de un panel (de 0 a 1)</translation>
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
      <source>Month to show (1 to 12)</source>
      <translation>Mes que mostrar (de 1 a 12)</translation>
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
      <source>Months for the best tilt and azimuth</source>
      <translation>Meses para la inclinación y el acimut óptimos</translation>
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
      <source>More settings</source>
      <translation>Más ajustes</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Mover</translation>
    </message>
    <message>
      <source>Moved by the surface model</source>
      <translation>Desplazamiento por el modelo de superficie</translation>
    </message>
    <message>
      <source>Moves and resizes the circle of a fisheye photo</source>
      <translation>Mueve y redimensiona el círculo de una foto de ojo de pez</translation>
    </message>
    <message>
      <source>Must be moved (see the note)</source>
      <translation>Debe moverse (véase la nota)</translation>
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
      <source>NASA POWER</source>
      <translation>NASA POWER</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>Name of each point</source>
      <translation>Nombre de cada punto</translation>
    </message>
    <message>
      <source>Needed only if the model names no CRS. Write it like EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then covers them.</source>
      <translation>Solo hace falta si el modelo no indica su SRC. Escríbalo como EPSG:28992. Si se deja vacío, se usa el SRC de las demás capas, siempre que así el modelo las cubra.</translation>
    </message>
    <message>
      <source>Next point that needs a look, worst first</source>
      <translation>Siguiente punto por revisar, los peores primero</translation>
    </message>
    <message>
      <source>Night load (W)</source>
      <translation>Consumo nocturno (W)</translation>
    </message>
    <message>
      <source>Nine times in ten, the true solar access is in this range.</source>
      <translation>Nueve de cada diez veces, el acceso solar real está en este intervalo.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address}. Give the address that `dask scheduler` prints, such as tcp://HOST:8786.</source>
      <translation>Ningún planificador de Dask responde en {address}. Indique la dirección que muestra `dask scheduler`, como tcp://HOST:8786.</translation>
    </message>
    <message>
      <source>No array has the id {name}.</source>
      <translation>Ningún generador tiene el id {name}.</translation>
    </message>
    <message>
      <source>No array lies within {snap_m:g} m.</source>
      <translation>No hay ningún generador a menos de {snap_m:g} m.</translation>
    </message>
    <message>
      <source>No battery lasts all year.</source>
      <translation>Ninguna batería basta todo el año.</translation>
    </message>
    <message>
      <source>No battery lasts here: in a year the panel supplies less than the load and its losses.</source>
      <translation>Aquí no basta ninguna batería: en un año, el panel aporta menos que el consumo más sus pérdidas.</translation>
    </message>
    <message>
      <source>No board of {board} inner corners was found. The whole board must show, sharp and free of glare.</source>
      <translation>No se encontró ningún damero de {board} esquinas interiores. El damero debe verse entero, nítido y sin reflejos.</translation>
    </message>
    <message>
      <source>No coverage: the service has no panorama of those dates and months within {radius_m:g} m. Widen RADIUS or the dates, or try another PROVIDER.</source>
      <translation>Sin cobertura: el servicio no tiene ninguna panorámica de esas fechas y meses a menos de {radius_m:g} m. Amplíe RADIUS o las fechas, o pruebe otro PROVIDER.</translation>
    </message>
    <message>
      <source>No coverage: the service has no panorama within {radius_m:g} m. Widen RADIUS, or try another PROVIDER.</source>
      <translation>Sin cobertura: el servicio no tiene ninguna panorámica a menos de {radius_m:g} m. Amplíe RADIUS o pruebe otro PROVIDER.</translation>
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
      <source>No footprint of BUILDINGS lies on the surface model. Check the CRS of both.</source>
      <translation>Ninguna huella de BUILDINGS está sobre el modelo de superficie. Compruebe el SRC de ambos.</translation>
    </message>
    <message>
      <source>No mask was written. Correct points in the Inspector and save them first.</source>
      <translation>No se escribió ninguna máscara. Corrija antes algunos puntos en el Inspector y guárdelos.</translation>
    </message>
    <message>
      <source>No monthly figures (see the note)</source>
      <translation>Sin valores mensuales (véase la nota)</translation>
    </message>
    <message>
      <source>No north yet: solar access is at least</source>
      <translation>Aún sin norte: el acceso solar es al menos</translation>
    </message>
    <message>
      <source>No obstacle in the photo takes even 0.1 % of the light.</source>
      <translation>Ningún obstáculo de la foto quita siquiera el 0,1 % de la irradiación.</translation>
    </message>
    <message>
      <source>No overlay was written, since a file of yours has its name.</source>
      <translation>No se guardó la superposición porque un archivo suyo tiene el mismo nombre.</translation>
    </message>
    <message>
      <source>No panel is placed where its TSRF would be lower. TSRF is the light that a panel gets, as a share of an unshaded panel's at the ideal tilt and azimuth.</source>
      <translation>No se coloca ningún panel donde su TSRF sería menor. El TSRF es la luz que recibe un panel, como fracción de la que recibe uno sin sombras con la inclinación y el acimut ideales.</translation>
    </message>
    <message>
      <source>No panel of {long_m:g} m by {short_m:g} m fits on roof face {face} with a setback of {setback_m:g} m. Try a smaller SETBACK or MODULE.</source>
      <translation>En el faldón {face} no cabe ningún panel de {long_m:g} m por {short_m:g} m con un retranqueo de {setback_m:g} m. Pruebe con un SETBACK o un MODULE menor.</translation>
    </message>
    <message>
      <source>No panel on roof face {face} reaches a TSRF of {least:.0%}; the best has {best:.0%}. Lower MIN_TSRF to use this face.</source>
      <translation>Ningún panel del faldón {face} alcanza un TSRF del {least:.0%}; el mejor tiene un {best:.0%}. Reduzca MIN_TSRF para usar este faldón.</translation>
    </message>
    <message>
      <source>No panels go on {faces}.</source>
      <translation>No se colocan paneles en {faces}.</translation>
    </message>
    <message>
      <source>No photo could be compared with the surface model. Check that the model covers the photos' positions, and that the photos show the horizon.</source>
      <translation>No se pudo comparar ninguna foto con el modelo de superficie. Compruebe que el modelo cubra las posiciones de las fotos y que las fotos muestren el horizonte.</translation>
    </message>
    <message>
      <source>No photo has a mask in {masks}, so SkyShade finds the sky in all of them itself. The mask of {photo} would be named {mask}.</source>
      <translation>Ninguna foto tiene máscara en {masks}, así que SkyShade detecta el cielo en todas por sí mismo. La máscara de {photo} se llamaría {mask}.</translation>
    </message>
    <message>
      <source>No photo is named. Fill in the photo field.</source>
      <translation>No se indica ninguna foto. Rellene el campo de la foto.</translation>
    </message>
    <message>
      <source>No point has a position, so there is no map.</source>
      <translation>Ningún punto tiene posición, por lo que no hay mapa.</translation>
    </message>
    <message>
      <source>No point of INPUT could check the surface model. That takes a photo or a street panorama that has north, and lies on the model near the site.</source>
      <translation>Ningún punto de INPUT pudo comprobar el modelo de superficie. Hace falta una foto o una panorámica de calle que tenga norte y esté sobre el modelo, cerca del lugar.</translation>
    </message>
    <message>
      <source>No polygon of BUILDINGS has a height. Name the field with their metres above the ground in BUILDING_HEIGHT, or give SURFACE.</source>
      <translation>Ningún polígono de BUILDINGS tiene altura. Indique en BUILDING_HEIGHT el campo con sus metros sobre el suelo, o indique SURFACE.</translation>
    </message>
    <message>
      <source>No roof face is named {face}, so the point keeps its own tilt and azimuth. Correct the name.</source>
      <translation>Ningún faldón se llama {face}, así que el punto conserva su inclinación y su acimut. Corrija el nombre.</translation>
    </message>
    <message>
      <source>No roof found (see the note)</source>
      <translation>No se encontró cubierta (véase la nota)</translation>
    </message>
    <message>
      <source>No single lens fits these photos. They may be too alike, the board may be bent or its corners miscounted, or the lens or zoom changed between them. Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Ningún objetivo encaja con todas estas fotos. Puede que sean demasiado parecidas, que el damero esté curvado o sus esquinas mal contadas, o que el objetivo o el zoom cambiara entre ellas. Tome de 10 a 20 fotos con el damero inclinado de distintas formas, también cerca del borde del círculo.</translation>
    </message>
    <message>
      <source>No sky was found: the photo seems to be taken indoors or under a roof. Take it again outside with the camera pointing up, or give a mask.</source>
      <translation>No se encontró cielo: la foto parece tomada en un interior o bajo techo. Repítala al aire libre con la cámara hacia arriba, o indique una máscara.</translation>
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
      <source>None of the {count} photos shows a board of {board} inner corners. Count the corners where four squares meet: a board of 9 by 7 squares is 8x6. {name}: {dropped}</source>
      <translation>Ninguna de las {count} fotos muestra un damero de {board} esquinas interiores. Cuente las esquinas donde se juntan cuatro casillas: un damero de 9 por 7 casillas es 8x6. {name}: {dropped}</translation>
    </message>
    <message>
      <source>Normally, trees that sky shows through in a winter photo count as in leaf from May to October, or November to April south of the equator. This counts them as photographed all year.</source>
      <translation>Normalmente, los árboles que dejan ver el cielo en una foto de invierno cuentan como con hojas de mayo a octubre, o de noviembre a abril al sur del ecuador. Con esta opción cuentan todo el año tal como se fotografiaron.</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Norte</translation>
    </message>
    <message>
      <source>North (east is 90)</source>
      <translation>Norte (el este es 90)</translation>
    </message>
    <message>
      <source>North error</source>
      <translation>Error del norte</translation>
    </message>
    <message>
      <source>North from</source>
      <translation>Origen del norte</translation>
    </message>
    <message>
      <source>North is at the top and east on the left, as in a photo taken looking up. If north cannot be found, the centre of the panorama is at the top and the view has no compass reading.</source>
      <translation>El norte queda arriba y el este a la izquierda, como en una foto tomada hacia arriba. Si no se puede hallar el norte, el centro de la panorámica queda arriba y la vista no tiene lectura de brújula.</translation>
    </message>
    <message>
      <source>North is not known for this point. Set it in the Inspector, or give HEADING in Recalculate.</source>
      <translation>Se desconoce el norte de este punto. Fíjelo en el Inspector o indique HEADING en «Recalcular».</translation>
    </message>
    <message>
      <source>North is set. It may be {angle}° out. A more distant landmark gives less error.</source>
      <translation>Norte fijado. Puede desviarse {angle}°. Una referencia más lejana da menos error.</translation>
    </message>
    <message>
      <source>North is unknown</source>
      <translation>Se desconoce el norte</translation>
    </message>
    <message>
      <source>North is unknown, so the centre of the panorama is at the top. To put north there, give HEADING.</source>
      <translation>Se desconoce el norte, así que el centro de la panorámica queda arriba. Para poner ahí el norte, indique HEADING.</translation>
    </message>
    <message>
      <source>North is unknown. Click a photo under Check to set it.</source>
      <translation>No se conoce el norte. Haga clic en una foto en «Revisar» para fijarlo.</translation>
    </message>
    <message>
      <source>North is unknown. Type the heading, use the compass, or use the North tool.</source>
      <translation>Se desconoce el norte. Escriba el rumbo, use la brújula o use la herramienta Norte.</translation>
    </message>
    <message>
      <source>North ±{value}</source>
      <translation>Norte ±{value}</translation>
    </message>
    <message>
      <source>North, North-east, East, South-east, South, South-west, West, North-west</source>
      <translation>Norte, Noreste, Este, Sureste, Sur, Suroeste, Oeste, Noroeste</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Nota</translation>
    </message>
    <message>
      <source>Note codes</source>
      <translation>Códigos de las notas</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notas</translation>
    </message>
    <message>
      <source>Nov</source>
      <translation>nov</translation>
    </message>
    <message>
      <source>November</source>
      <translation>noviembre</translation>
    </message>
    <message>
      <source>Now click the same landmark on the map.</source>
      <translation>Ahora haga clic en la misma referencia en el mapa.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>Correcto</translation>
    </message>
    <message>
      <source>OK, corrected by you</source>
      <translation>Correcto, corregido por usted</translation>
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
      <source>Oct</source>
      <translation>oct</translation>
    </message>
    <message>
      <source>October</source>
      <translation>octubre</translation>
    </message>
    <message>
      <source>Of {total} photos, the surface model shows north for {north} and the position for {placed}.</source>
      <translation>De {total} fotos, el modelo de superficie da el norte de {north} y la posición de {placed}.</translation>
    </message>
    <message>
      <source>Off-grid battery</source>
      <translation>Batería de sistema aislado</translation>
    </message>
    <message>
      <source>Older than {oldest}</source>
      <translation>Anterior a {oldest}</translation>
    </message>
    <message>
      <source>On a rack</source>
      <translation>Sobre estructura</translation>
    </message>
    <message>
      <source>One month's shade</source>
      <translation>Sombreado de un mes</translation>
    </message>
    <message>
      <source>One point on each roof face.</source>
      <translation>Un punto en cada faldón.</translation>
    </message>
    <message>
      <source>Only the points are required. Add the outputs of Roof map and Panel layout to get a recommendation, and that of Summarise by array to show which arrays pass.</source>
      <translation>Solo los puntos son obligatorios. Añada las salidas de «Mapa de cubierta» y «Distribución de paneles» para obtener una recomendación, y la de «Resumir por generador» para mostrar qué generadores cumplen.</translation>
    </message>
    <message>
      <source>Only {count} of the photos can be used, and a calibration needs at least {fewest_photos}. Take 10 to 20. For example, {name} was dropped: {reason}</source>
      <translation>Solo se pueden usar {count} de las fotos, y una calibración necesita al menos {fewest_photos}. Tome de 10 a 20. Por ejemplo, se descartó {name}: {reason}</translation>
    </message>
    <message>
      <source>Only {count} photos were used.</source>
      <translation>Solo se usaron {count} fotos.</translation>
    </message>
    <message>
      <source>Only {new} points got a value for {name}, where {old} have one in {path}, so the earlier results were left as they are. Check the messages above, or choose another name.</source>
      <translation>Solo {new} puntos obtuvieron un valor de {name}, mientras que en {path} lo tienen {old}, así que los resultados anteriores se dejaron como estaban. Revise los mensajes anteriores o elija otro nombre.</translation>
    </message>
    <message>
      <source>Open share of the sky</source>
      <translation>Fracción de cielo abierto</translation>
    </message>
    <message>
      <source>Orthographic</source>
      <translation>Ortográfica</translation>
    </message>
    <message>
      <source>Other footprints cover {share:.0%} of this one. That part of the roof is counted with them.</source>
      <translation>Otras huellas cubren el {share:.0%} de esta. Esa parte de la cubierta se cuenta con ellas.</translation>
    </message>
    <message>
      <source>Other photos whose north was set: {count}.</source>
      <translation>Otras fotos cuyo norte se fijó: {count}.</translation>
    </message>
    <message>
      <source>Other shape</source>
      <translation>Otra forma</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Contorno</translation>
    </message>
    <message>
      <source>Over the year, {year} of the sunlight is lost to shade. The worst month is {month}, with {worst}.</source>
      <translation>A lo largo del año se pierde por sombras el {year} de la luz solar. El peor mes es {month}, con un {worst}.</translation>
    </message>
    <message>
      <source>POSITIONS_CRS is {crs}. Give one like EPSG:25832.</source>
      <translation>POSITIONS_CRS es {crs}. Indique uno como EPSG:25832.</translation>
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
      <source>PV*SOL horizon</source>
      <translation>Horizonte de PV*SOL</translation>
    </message>
    <message>
      <source>PVGIS horizon</source>
      <translation>Horizonte de PVGIS</translation>
    </message>
    <message>
      <source>PVGIS typical year</source>
      <translation>Año típico de PVGIS</translation>
    </message>
    <message>
      <source>PVsyst azimuths: zero faces the equator and east is negative</source>
      <translation>acimuts de PVsyst: el cero mira al ecuador y el este es negativo</translation>
    </message>
    <message>
      <source>PVsyst horizon</source>
      <translation>Horizonte de PVsyst</translation>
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
      <source>Panel layout</source>
      <translation>Distribución de paneles</translation>
    </message>
    <message>
      <source>Panel power</source>
      <translation>Potencia del panel</translation>
    </message>
    <message>
      <source>Panel tilt (°)</source>
      <translation>Inclinación del panel (°)</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>Paneles</translation>
    </message>
    <message>
      <source>Panels ({kwp:.2f} kWp)</source>
      <translation>Paneles ({kwp:.2f} kWp)</translation>
    </message>
    <message>
      <source>Panels on racks: {count}, tilted by {tilt:.0f}° and facing {azimuth:.0f}° ({way}).</source>
      <translation>Paneles sobre estructura: {count}, inclinados {tilt:.0f}° y orientados a {azimuth:.0f}° ({way}).</translation>
    </message>
    <message>
      <source>Panels that do not fit where they are drawn: {count}.</source>
      <translation>Paneles que no caben donde están dibujados: {count}.</translation>
    </message>
    <message>
      <source>Panels that do not fit where they are: {count}</source>
      <translation>Paneles que no caben donde están: {count}</translation>
    </message>
    <message>
      <source>Panels with a TSRF under {least:.0%}: {count} of {total}. The report calls them poor, and does not recommend this layout. To leave them out, set MIN_TSRF to {least:g}.</source>
      <translation>Paneles con un TSRF inferior al {least:.0%}: {count} de {total}. El informe los califica de poco productivos y no recomienda esta distribución. Para omitirlos, ponga MIN_TSRF en {least:g}.</translation>
    </message>
    <message>
      <source>Panoramas to fisheye views</source>
      <translation>Panorámicas a vistas de ojo de pez</translation>
    </message>
    <message>
      <source>Panoramax</source>
      <translation>Panoramax</translation>
    </message>
    <message>
      <source>Panoramax needs no key. Mapillary needs a free token. Google needs your own key and agreement, and is billed.</source>
      <translation>Panoramax no necesita clave. Mapillary necesita un token gratuito. Google necesita su propia clave y su propio contrato, y es de pago.</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papel</translation>
    </message>
    <message>
      <source>Part of the sky is outside the photo, and counts as shaded.</source>
      <translation>Parte del cielo queda fuera de la foto y cuenta como sombra.</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Cumple</translation>
    </message>
    <message>
      <source>Per year</source>
      <translation>Al año</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>Foto</translation>
    </message>
    <message>
      <source>Photo and lens tools</source>
      <translation>Herramientas de foto y objetivo</translation>
    </message>
    <message>
      <source>Photo field</source>
      <translation>Campo de la foto</translation>
    </message>
    <message>
      <source>Photo here?</source>
      <translation>¿Foto aquí?</translation>
    </message>
    <message>
      <source>Photo of the sky</source>
      <translation>Foto del cielo</translation>
    </message>
    <message>
      <source>Photos</source>
      <translation>Fotos</translation>
    </message>
    <message>
      <source>Photos and masks</source>
      <translation>Fotos y máscaras</translation>
    </message>
    <message>
      <source>Photos in the survey: {count}</source>
      <translation>Fotos del estudio: {count}</translation>
    </message>
    <message>
      <source>Photos near roof face {face} disagree with the surface model over {share:.0%} of the sky, so trees or buildings have probably changed. Take photos on this face before you quote.</source>
      <translation>Las fotos cercanas al faldón {face} difieren del modelo de superficie en el {share:.0%} del cielo, así que probablemente han cambiado árboles o edificios. Haga fotos en este faldón antes de presupuestar.</translation>
    </message>
    <message>
      <source>Photos not found: {lost}. Their stored sky is shown instead. If they have moved, give PHOTOS.</source>
      <translation>Fotos no encontradas: {lost}. En su lugar se muestra su cielo guardado. Si se han movido, indique PHOTOS.</translation>
    </message>
    <message>
      <source>Photos of roof face {face} that have a warning: {count}. Read their notes.</source>
      <translation>Fotos del faldón {face} con algún aviso: {count}. Lea sus notas.</translation>
    </message>
    <message>
      <source>Photos of the same view that were taken one after another within this distance become one point. Only what is sky in all of them counts as sky. 0 merges nothing.</source>
      <translation>Las fotos de la misma vista tomadas una tras otra dentro de esta distancia forman un solo punto. Solo cuenta como cielo lo que es cielo en todas ellas. 0 no fusiona nada.</translation>
    </message>
    <message>
      <source>Photos that could not be used: {count}. {cause}</source>
      <translation>Fotos que no se pudieron usar: {count}. {cause}</translation>
    </message>
    <message>
      <source>Photos that lie beside roof face {face}, and count as taken on it: {count}. Drag them to where they were taken.</source>
      <translation>Fotos situadas junto al faldón {face} que cuentan como tomadas en él: {count}. Arrástrelas al lugar donde se tomaron.</translation>
    </message>
    <message>
      <source>Photos with a relative path are looked for in the project's folder and the layer's.</source>
      <translation>Las fotos con ruta relativa se buscan en la carpeta del proyecto y en la de la capa.</translation>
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
      <source>Pitch</source>
      <translation>Pendiente</translation>
    </message>
    <message>
      <source>Pitch (°)</source>
      <translation>Pendiente (°)</translation>
    </message>
    <message>
      <source>Pitch: degrees, or such as 6/12</source>
      <translation>Pendiente: en grados o como 6/12</translation>
    </message>
    <message>
      <source>Place it on the map</source>
      <translation>Situarla en el mapa</translation>
    </message>
    <message>
      <source>Place the panels</source>
      <translation>Colocar los paneles</translation>
    </message>
    <message>
      <source>Place the panels anew? Any changes that you made to them will be lost.</source>
      <translation>¿Colocar de nuevo los paneles? Se perderán los cambios que haya hecho en ellos.</translation>
    </message>
    <message>
      <source>Place them again to use new settings</source>
      <translation>Colóquelos de nuevo para aplicar los nuevos ajustes</translation>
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
      <source>Points that belong to no array</source>
      <translation>Puntos que no pertenecen a ningún generador</translation>
    </message>
    <message>
      <source>Points that need a look: {count}</source>
      <translation>Puntos por revisar: {count}</translation>
    </message>
    <message>
      <source>Points that were not matched to any array, and may belong to this one: {count}.</source>
      <translation>Puntos que no se asignaron a ningún generador y pueden pertenecer a este: {count}.</translation>
    </message>
    <message>
      <source>Points that were not used: {count} of {total}. They are not on a roof face, have failed, or lack a position or north.</source>
      <translation>Puntos que no se usaron: {count} de {total}. No están en un faldón, han fallado o les falta la posición o el norte.</translation>
    </message>
    <message>
      <source>Points whose weather is a cloudless year get no hourly file. Give real weather.</source>
      <translation>Los puntos cuya meteorología es un año sin nubes no reciben archivo horario. Indique datos meteorológicos reales.</translation>
    </message>
    <message>
      <source>Points with a battery</source>
      <translation>Puntos con batería</translation>
    </message>
    <message>
      <source>Points with a note: {noted}. The report does not print your notes, so check them before you send it.</source>
      <translation>Puntos con nota: {noted}. El informe no imprime sus notas, así que revíselas antes de enviarlo.</translation>
    </message>
    <message>
      <source>Points with a warning: {count} of {total}.</source>
      <translation>Puntos con aviso: {count} de {total}.</translation>
    </message>
    <message>
      <source>Points with photos</source>
      <translation>Puntos con fotos</translation>
    </message>
    <message>
      <source>Points without monthly figures</source>
      <translation>Puntos sin valores mensuales</translation>
    </message>
    <message>
      <source>Points without monthly figures: {count} of {total}. See their notes.</source>
      <translation>Puntos sin valores mensuales: {count} de {total}. Consulte sus notas.</translation>
    </message>
    <message>
      <source>Polygon</source>
      <translation>Polígono</translation>
    </message>
    <message>
      <source>Polygons or lines. Without them, the points are grouped by their array id alone.</source>
      <translation>Polígonos o líneas. Sin ellos, los puntos se agrupan solo por su id de generador.</translation>
    </message>
    <message>
      <source>Polygons that panels must stay off. If they have a field called height, in metres above the roof, they also cast shade.</source>
      <translation>Polígonos en los que no puede haber paneles. Si tienen un campo llamado height, en metros sobre la cubierta, también proyectan sombra.</translation>
    </message>
    <message>
      <source>Polygons with heights, drawn a little larger than what is to go.</source>
      <translation>Polígonos con alturas, dibujados algo más grandes que lo que se va a quitar.</translation>
    </message>
    <message>
      <source>Polygons with heights. They stand on level ground and are solid all year.</source>
      <translation>Polígonos con alturas. Se apoyan en suelo llano y son opacos todo el año.</translation>
    </message>
    <message>
      <source>Polygons with the fields tilt and azimuth. A level one needs only a tilt of 0.</source>
      <translation>Polígonos con los campos tilt y azimuth. Si es horizontal, basta con un tilt de 0.</translation>
    </message>
    <message>
      <source>Polygons with the fields tilt and azimuth. A point takes the tilt and azimuth of the roof face that it lies on, or within 5 m of. If the point has a field called face, the roof face of that name is used.</source>
      <translation>Polígonos con los campos tilt y azimuth. Un punto toma la inclinación y el acimut del faldón en el que está, o del que tiene a menos de 5 m. Si el punto tiene un campo llamado face, se usa el faldón de ese nombre.</translation>
    </message>
    <message>
      <source>Poor panel</source>
      <translation>Panel poco productivo</translation>
    </message>
    <message>
      <source>Poor panels, framed in orange: {poor} of {panels}. They get under {least} of the light of an ideal, unshaded roof, and may never pay for themselves.</source>
      <translation>Paneles poco productivos, con marco naranja: {poor} de {panels}. Reciben menos del {least} de la luz de una cubierta ideal sin sombras, y puede que nunca se amorticen.</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Vertical</translation>
    </message>
    <message>
      <source>Portrait or landscape</source>
      <translation>Vertical u horizontal</translation>
    </message>
    <message>
      <source>Position error</source>
      <translation>Error de posición</translation>
    </message>
    <message>
      <source>Positions (CSV or Excel)</source>
      <translation>Posiciones (CSV o Excel)</translation>
    </message>
    <message>
      <source>Positions (CSV, Excel or GPX)</source>
      <translation>Posiciones (CSV, Excel o GPX)</translation>
    </message>
    <message>
      <source>Power of a panel (W)</source>
      <translation>Potencia de un panel (W)</translation>
    </message>
    <message>
      <source>Precise</source>
      <translation>Precisa</translation>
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
      <source>Previous point that needs a look</source>
      <translation>Punto anterior por revisar</translation>
    </message>
    <message>
      <source>Project for QField and Mergin Maps</source>
      <translation>Proyecto para QField y Mergin Maps</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Proveedor</translation>
    </message>
    <message>
      <source>Put the points in place, and check their photos</source>
      <translation>Sitúe los puntos y revise sus fotos</translation>
    </message>
    <message>
      <source>QGIS's Python has no pip. Install your system's python3-pip, then restart QGIS.</source>
      <translation>El Python de QGIS no tiene pip. Instale el python3-pip de su sistema y reinicie QGIS.</translation>
    </message>
    <message>
      <source>QGIS's Python has no pyproj. Install python3-pyproj, then restart QGIS.</source>
      <translation>El Python de QGIS no tiene pyproj. Instale python3-pyproj y reinicie QGIS.</translation>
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
      <source>Quality of sky detection</source>
      <translation>Calidad de la detección del cielo</translation>
    </message>
    <message>
      <source>Quality of the points</source>
      <translation>Calidad de los puntos</translation>
    </message>
    <message>
      <source>RADIUS is {radius_m:g}. Give 1 to {largest_radius_m} metres.</source>
      <translation>RADIUS es {radius_m:g}. Indique de 1 a {largest_radius_m} metros.</translation>
    </message>
    <message>
      <source>RAW files are not read. Export it as JPEG or TIFF with its metadata.</source>
      <translation>Los archivos RAW no se leen. Expórtelo como JPEG o TIFF con sus metadatos.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Puesto</translation>
    </message>
    <message>
      <source>Rank of the building</source>
      <translation>Puesto del edificio</translation>
    </message>
    <message>
      <source>Ranks the obstacles around each point by the light and yield that they cost. On the map, a wedge points at each one.</source>
      <translation>Clasifica los obstáculos que rodean cada punto por la luz y la producción que restan. En el mapa, un sector señala cada uno.</translation>
    </message>
    <message>
      <source>Rated power</source>
      <translation>Potencia nominal</translation>
    </message>
    <message>
      <source>Rated power of the building</source>
      <translation>Potencia nominal del edificio</translation>
    </message>
    <message>
      <source>Reading the photo…</source>
      <translation>Leyendo la foto…</translation>
    </message>
    <message>
      <source>Reading {file} needs the Python package {package}. Install it, or save the file in another format.</source>
      <translation>Para leer {file} hace falta el paquete de Python {package}. Instálelo o guarde el archivo en otro formato.</translation>
    </message>
    <message>
      <source>Real years differ from a typical one. The figures are estimates. They are neither a guarantee of yield nor an approval by any incentive programme.</source>
      <translation>Los años reales difieren del año típico. Los valores son estimaciones. No son una garantía de producción ni la aprobación de ningún programa de incentivos.</translation>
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
      <source>Rectangular face</source>
      <translation>Faldón rectangular</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <source>Removing an obstacle gains less than this if something else stands behind it.</source>
      <translation>Al quitar un obstáculo se gana menos que esto si hay algo más detrás.</translation>
    </message>
    <message>
      <source>Repeated requests have used up MAX_REQUESTS. Run the same job again to go on.</source>
      <translation>Las peticiones repetidas han agotado MAX_REQUESTS. Ejecute de nuevo la misma tarea para continuar.</translation>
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
      <source>Report and export</source>
      <translation>Informe y exportación</translation>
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
      <source>Resuming: what an earlier run finished is not done again.</source>
      <translation>Reanudando: no se repite lo que terminó una ejecución anterior.</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>Revertir</translation>
    </message>
    <message>
      <source>Roof</source>
      <translation>Cubierta</translation>
    </message>
    <message>
      <source>Roof face</source>
      <translation>Faldón</translation>
    </message>
    <message>
      <source>Roof face {face} does not match the roof in the surface model, so its height is a guess. Check its outline, tilt and azimuth.</source>
      <translation>El faldón {face} no coincide con la cubierta del modelo de superficie, así que su altura es una suposición. Compruebe su contorno, su inclinación y su acimut.</translation>
    </message>
    <message>
      <source>Roof face {face} has no free spot as large as the map's cells of {cell_m:g} m.</source>
      <translation>El faldón {face} no tiene ningún espacio libre tan grande como las celdas de {cell_m:g} m del mapa.</translation>
    </message>
    <message>
      <source>Roof face {face} has no photo of its own. The photos of the faces beside it are used, as if the faces met at the same height. Take a photo on it to narrow the range.</source>
      <translation>El faldón {face} no tiene ninguna foto propia. Se usan las fotos de los faldones contiguos, como si los faldones se unieran a la misma altura. Tome una foto en él para estrechar el intervalo.</translation>
    </message>
    <message>
      <source>Roof face {face} has no photo whose position and north are known. Take one there, or drag a photo's point onto it.</source>
      <translation>El faldón {face} no tiene ninguna foto con posición y norte conocidos. Tome una allí o arrastre hasta él el punto de una foto.</translation>
    </message>
    <message>
      <source>Roof face {face} has no point with monthly figures. Take photos on it.</source>
      <translation>El faldón {face} no tiene ningún punto con valores mensuales. Tome fotos en él.</translation>
    </message>
    <message>
      <source>Roof face {face} has no tilt and azimuth. Fill in its fields tilt and azimuth. A flat roof or a garden needs only a tilt of 0.</source>
      <translation>El faldón {face} no tiene inclinación ni acimut. Rellene sus campos tilt y azimuth. Para una cubierta plana o un jardín basta con un tilt de 0.</translation>
    </message>
    <message>
      <source>Roof face {face} has no tilt of its own, so it counts as level ground with racks. If it slopes, fill in its fields tilt and azimuth.</source>
      <translation>El faldón {face} no tiene inclinación propia, así que cuenta como suelo horizontal con estructuras. Si tiene pendiente, rellene sus campos tilt y azimuth.</translation>
    </message>
    <message>
      <source>Roof face {face} has room for over {most} panels. Split it into smaller faces.</source>
      <translation>En el faldón {face} caben más de {most} paneles. Divídalo en faldones más pequeños.</translation>
    </message>
    <message>
      <source>Roof face {face} is level, so its panels lie flat. For racks, give TILT.</source>
      <translation>El faldón {face} es horizontal, así que sus paneles quedan planos. Para usar estructuras, indique TILT.</translation>
    </message>
    <message>
      <source>Roof face {face} is not a polygon. Draw its outline.</source>
      <translation>El faldón {face} no es un polígono. Dibuje su contorno.</translation>
    </message>
    <message>
      <source>Roof face {face} is over {widest_m:g} m across, or off the Earth. Check the layer's CRS, or split the face.</source>
      <translation>El faldón {face} mide más de {widest_m:g} m de lado a lado o está fuera de la Tierra. Compruebe el SRC de la capa o divida el faldón.</translation>
    </message>
    <message>
      <source>Roof face {face} is steeper than {steepest_deg:g}°, so a map cannot show it. Assess a wall at single points.</source>
      <translation>El faldón {face} tiene más de {steepest_deg:g}° de inclinación, así que un mapa no puede mostrarlo. Evalúe una fachada con puntos sueltos.</translation>
    </message>
    <message>
      <source>Roof face {face} lies under other roof faces, so it is left out. If you traced a face twice, remove the wrong one.</source>
      <translation>El faldón {face} queda bajo otros faldones, por lo que se omite. Si ha trazado un faldón dos veces, elimine el incorrecto.</translation>
    </message>
    <message>
      <source>Roof face {face} was photographed from only one spot, which does not show how near an obstacle is. The range widens quickly away from that spot. Add photos near the corners.</source>
      <translation>El faldón {face} se fotografió desde un solo lugar, lo que no muestra a qué distancia está un obstáculo. El intervalo se ensancha rápidamente al alejarse de ese lugar. Añada fotos cerca de las esquinas.</translation>
    </message>
    <message>
      <source>Roof face · {face}</source>
      <translation>Faldón · {face}</translation>
    </message>
    <message>
      <source>Roof faces</source>
      <translation>Faldones</translation>
    </message>
    <message>
      <source>Roof faces were found on only {share:.0%} of this building. The rest is cluttered, under trees or missing from the surface model. Check it on an aerial photo.</source>
      <translation>Solo se encontraron faldones en el {share:.0%} de este edificio. El resto está lleno de obstáculos, queda bajo árboles o falta en el modelo de superficie. Compruébelo en una foto aérea.</translation>
    </message>
    <message>
      <source>Roof faces, gardens or fields</source>
      <translation>Faldones, jardines o terrenos</translation>
    </message>
    <message>
      <source>Roof faces: {count}, with {kwp:.0f} kWp.</source>
      <translation>Faldones: {count}, con {kwp:.0f} kWp.</translation>
    </message>
    <message>
      <source>Roof map</source>
      <translation>Mapa de cubierta</translation>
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
      <source>S</source>
      <translation>S</translation>
    </message>
    <message>
      <source>SAM shading tables</source>
      <translation>Tablas de sombreado de SAM</translation>
    </message>
    <message>
      <source>SNAP is {snap_m:g}. Give 0 to {longest_snap_m} metres.</source>
      <translation>SNAP es {snap_m:g}. Indique de 0 a {longest_snap_m} metros.</translation>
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
      <source>Save the points as a GeoPackage, which keeps each point's stored sky for the roof map and for recalculating. If you choose the GeoPackage of an earlier run, new photos are added to it and your changes there are kept.</source>
      <translation>Guarde los puntos como GeoPackage, que conserva el cielo guardado de cada punto para el mapa de cubierta y para recalcular. Si elige el GeoPackage de una ejecución anterior, se le añaden las fotos nuevas y se conservan los cambios que hizo en él.</translation>
    </message>
    <message>
      <source>Save your edits to “{layer}” first.</source>
      <translation>Guarde antes sus ediciones de «{layer}».</translation>
    </message>
    <message>
      <source>Save, and set north for the other photos too</source>
      <translation>Guardar y fijar también el norte de las demás fotos</translation>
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
      <source>Segment photos</source>
      <translation>Segmentar fotos</translation>
    </message>
    <message>
      <source>Sep</source>
      <translation>sept</translation>
    </message>
    <message>
      <source>September</source>
      <translation>septiembre</translation>
    </message>
    <message>
      <source>Setback (m)</source>
      <translation>Retranqueo (m)</translation>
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
      <source>Shades most in</source>
      <translation>Sombrea más en</translation>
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
      <source>Shape {number} of {layer} has no height, or a height below its underside. Check HEIGHT and BASE.</source>
      <translation>La forma {number} de {layer} no tiene altura, o su altura es menor que la de su cara inferior. Compruebe HEIGHT y BASE.</translation>
    </message>
    <message>
      <source>Shape {number} of {layer} is not a polygon. Make it one with QGIS's Buffer.</source>
      <translation>La forma {number} de {layer} no es un polígono. Conviértala en uno con «Buffer» de QGIS.</translation>
    </message>
    <message>
      <source>Shape {position} of KEEP_OUT is not a polygon. Make it one with QGIS's Buffer.</source>
      <translation>La forma {position} de KEEP_OUT no es un polígono. Conviértala en uno con «Buffer» de QGIS.</translation>
    </message>
    <message>
      <source>Share of the year's light lost to the obstacle</source>
      <translation>Parte de la luz anual que quita el obstáculo</translation>
    </message>
    <message>
      <source>Show the board in every part of the photo's circle, also close to its edge, and at different slants. A picture beside the lens file shows where the board's corners were and how well they fit. The log names any photos that were dropped.</source>
      <translation>Muestre el damero en todas las zonas del círculo de la foto, también cerca del borde, y con distintas inclinaciones. Una imagen junto al archivo de objetivo muestra dónde estaban las esquinas del damero y lo bien que se ajustan. El registro nombra las fotos descartadas.</translation>
    </message>
    <message>
      <source>Simulates an off-grid system hour by hour at each assessed point. It gives the battery's lowest charge, the hours and energy of load that are not met, and the smallest battery that lasts.</source>
      <translation>Simula hora a hora un sistema aislado en cada punto evaluado. Da el estado de carga mínimo de la batería, las horas y la energía de consumo no cubiertas y la batería más pequeña que basta.</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Tamaño</translation>
    </message>
    <message>
      <source>Size of a panel (m)</source>
      <translation>Tamaño de un panel (m)</translation>
    </message>
    <message>
      <source>Sky</source>
      <translation>Cielo</translation>
    </message>
    <message>
      <source>Sky and obstacles were hard to tell apart in this photo. Check it in the Inspector or on its overlay, and correct it if need be.</source>
      <translation>En esta foto fue difícil distinguir el cielo de los obstáculos. Revísela en el Inspector o en su superposición y corríjala si hace falta.</translation>
    </message>
    <message>
      <source>Sky at any spot</source>
      <translation>Cielo en cualquier lugar</translation>
    </message>
    <message>
      <source>Sky photos</source>
      <translation>Fotos del cielo</translation>
    </message>
    <message>
      <source>Sky shows below the horizon, so the picture is not level. Try other dates.</source>
      <translation>Se ve cielo por debajo del horizonte, así que la imagen no está nivelada. Pruebe con otras fechas.</translation>
    </message>
    <message>
      <source>Sky shows below the horizon. Either the camera was tilted, or the field of view is set too wide. Give CAMERA_PITCH and CAMERA_ROLL, or check FOV.</source>
      <translation>Se ve cielo por debajo del horizonte. O la cámara estaba inclinada o el campo de visión indicado es demasiado amplio. Indique CAMERA_PITCH y CAMERA_ROLL, o compruebe FOV.</translation>
    </message>
    <message>
      <source>Sky that differs from the surface model</source>
      <translation>Cielo que difiere del modelo de superficie</translation>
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
      <source>Sky view factor, mean</source>
      <translation>Factor de visión del cielo, media</translation>
    </message>
    <message>
      <source>Sky view factor, worst</source>
      <translation>Factor de visión del cielo, peor valor</translation>
    </message>
    <message>
      <source>SkyShade Guide</source>
      <translation>Guía de SkyShade</translation>
    </message>
    <message>
      <source>SkyShade Guide: from photos to a report</source>
      <translation>Guía de SkyShade: de las fotos al informe</translation>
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
      <source>SkyShade is set to work offline</source>
      <translation>SkyShade está configurado para trabajar sin conexión</translation>
    </message>
    <message>
      <source>SkyShade is set to work offline, so it does not contact {address}.</source>
      <translation>SkyShade está configurado para trabajar sin conexión, así que no contacta con {address}.</translation>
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
      <source>SkyShade survey</source>
      <translation>Estudio de SkyShade</translation>
    </message>
    <message>
      <source>SkyShade's Python packages</source>
      <translation>Paquetes de Python de SkyShade</translation>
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
      <source>Soiling, wiring, ageing and the like, but not shade.</source>
      <translation>Suciedad, cableado, envejecimiento y similares, pero no las sombras.</translation>
    </message>
    <message>
      <source>Soiling, wiring, ageing and the like, but not shade. If empty, they are 0.14, and the panels of an earlier layout keep their own.</source>
      <translation>Suciedad, cableado, envejecimiento y similares, pero no las sombras. Si se deja vacío, son 0,14, y los paneles de una distribución anterior conservan las suyas.</translation>
    </message>
    <message>
      <source>Solar access</source>
      <translation>Acceso solar</translation>
    </message>
    <message>
      <source>Solar access (panel 1 is the best)</source>
      <translation>Acceso solar (el panel 1 es el mejor)</translation>
    </message>
    <message>
      <source>Solar access (shade alone)</source>
      <translation>Acceso solar (solo sombras)</translation>
    </message>
    <message>
      <source>Solar access at each point's tilt and azimuth</source>
      <translation>Acceso solar con la inclinación y el acimut de cada punto</translation>
    </message>
    <message>
      <source>Solar access at each point's tilt and azimuth, or else the ideal ones</source>
      <translation>Acceso solar con la inclinación y el acimut de cada punto o, si no, con los ideales</translation>
    </message>
    <message>
      <source>Solar access at most</source>
      <translation>Acceso solar como máximo</translation>
    </message>
    <message>
      <source>Solar access at the ideal tilt and azimuth</source>
      <translation>Acceso solar con la inclinación y el acimut ideales</translation>
    </message>
    <message>
      <source>Solar access by month</source>
      <translation>Acceso solar por mes</translation>
    </message>
    <message>
      <source>Solar access by month (%)</source>
      <translation>Acceso solar por mes (%)</translation>
    </message>
    <message>
      <source>Solar access is the share of sunlight that is not lost to shade.</source>
      <translation>El acceso solar es la parte de la luz solar que no se pierde por sombras.</translation>
    </message>
    <message>
      <source>Solar access, high end</source>
      <translation>Acceso solar, límite superior</translation>
    </message>
    <message>
      <source>Solar access, low end</source>
      <translation>Acceso solar, límite inferior</translation>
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
      <source>Solar report</source>
      <translation>Informe solar</translation>
    </message>
    <message>
      <source>Some downloads failed. Run the same job again to retry them.</source>
      <translation>Algunas descargas fallaron. Ejecute de nuevo la misma tarea para reintentarlas.</translation>
    </message>
    <message>
      <source>Some of its figures were entered by hand.</source>
      <translation>Algunos de sus valores se introdujeron a mano.</translation>
    </message>
    <message>
      <source>Source of panoramas</source>
      <translation>Fuente de las panorámicas</translation>
    </message>
    <message>
      <source>South (east is -90), as in PV*SOL</source>
      <translation>Sur (el este es -90), como en PV*SOL</translation>
    </message>
    <message>
      <source>Spacing along lines (m)</source>
      <translation>Separación a lo largo de las líneas (m)</translation>
    </message>
    <message>
      <source>Spacing of racks (m)</source>
      <translation>Distancia entre estructuras (m)</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>State of charge</source>
      <translation>Estado de carga</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Estado</translation>
    </message>
    <message>
      <source>Stereographic</source>
      <translation>Estereográfica</translation>
    </message>
    <message>
      <source>Stored sky</source>
      <translation>Cielo guardado</translation>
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
      <source>Such as 4-10, or year for evergreens. If empty, they are May to October in the north, November to April in the south, and all year in the tropics.</source>
      <translation>Por ejemplo, 4-10, o year para árboles de hoja perenne. Si se deja vacío, son de mayo a octubre en el norte, de noviembre a abril en el sur y todo el año en los trópicos.</translation>
    </message>
    <message>
      <source>Such as 4-10. If empty, they are May to October in the north, November to April in the south, and all year in the tropics.</source>
      <translation>Por ejemplo, 4-10. Si se deja vacío, son de mayo a octubre en el norte, de noviembre a abril en el sur y todo el año en los trópicos.</translation>
    </message>
    <message>
      <source>Such as your telephone and e-mail.</source>
      <translation>Por ejemplo, su teléfono y su correo electrónico.</translation>
    </message>
    <message>
      <source>Summarise by array</source>
      <translation>Resumir por generador</translation>
    </message>
    <message>
      <source>Summarises assessed points by array, roof, street or district. Each gets its mean, its worst point, monthly means, a rank, and a verdict of pass, fail or undecided.</source>
      <translation>Resume los puntos evaluados por generador, cubierta, calle o barrio. Cada uno recibe su media, su peor punto, medias mensuales, un puesto y un dictamen: cumple, no cumple o sin decidir.</translation>
    </message>
    <message>
      <source>Summary of the arrays</source>
      <translation>Resumen de los generadores</translation>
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
      <source>SunEye horizon, for HelioScope</source>
      <translation>Horizonte de SunEye, para HelioScope</translation>
    </message>
    <message>
      <source>Surface model (DSM)</source>
      <translation>Modelo de superficie (MDS)</translation>
    </message>
    <message>
      <source>Survey file</source>
      <translation>Archivo del estudio</translation>
    </message>
    <message>
      <source>Survey points</source>
      <translation>Puntos del estudio</translation>
    </message>
    <message>
      <source>Survey points that gave no result, and are left out: {count}.</source>
      <translation>Puntos del estudio que no dieron resultado y se omiten: {count}.</translation>
    </message>
    <message>
      <source>Survey points with results</source>
      <translation>Puntos del estudio con resultados</translation>
    </message>
    <message>
      <source>Symbols</source>
      <translation>Símbolos</translation>
    </message>
    <message>
      <source>System losses</source>
      <translation>Pérdidas del sistema</translation>
    </message>
    <message>
      <source>System losses (0 to 1)</source>
      <translation>Pérdidas del sistema (de 0 a 1)</translation>
    </message>
    <message>
      <source>System size</source>
      <translation>Tamaño del sistema</translation>
    </message>
    <message>
      <source>System so far</source>
      <translation>Acumulado del sistema</translation>
    </message>
    <message>
      <source>TERRAIN does not reach the surface model. Check the CRS of both.</source>
      <translation>TERRAIN no llega hasta el modelo de superficie. Compruebe el SRC de ambos.</translation>
    </message>
    <message>
      <source>TERRAIN is moved by {shift_m:+.0f} m to meet the surface model's ground.</source>
      <translation>TERRAIN se desplaza {shift_m:+.0f} m para coincidir con el suelo del modelo de superficie.</translation>
    </message>
    <message>
      <source>THRESHOLD is {threshold:g}. Give a share from 0 to 1, such as 0.75.</source>
      <translation>THRESHOLD es {threshold:g}. Indique una fracción de 0 a 1, como 0.75.</translation>
    </message>
    <message>
      <source>TSRF</source>
      <translation>TSRF</translation>
    </message>
    <message>
      <source>TSRF (shade and direction)</source>
      <translation>TSRF (sombras y orientación)</translation>
    </message>
    <message>
      <source>TSRF (shade and orientation)</source>
      <translation>TSRF (sombras y orientación)</translation>
    </message>
    <message>
      <source>TSRF, high end</source>
      <translation>TSRF, límite superior</translation>
    </message>
    <message>
      <source>TSRF, low end</source>
      <translation>TSRF, límite inferior</translation>
    </message>
    <message>
      <source>TSRF; the number is the rank</source>
      <translation>TSRF; el número es el puesto</translation>
    </message>
    <message>
      <source>Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Tome de 10 a 20 fotos con el damero inclinado de distintas formas, también cerca del borde del círculo.</translation>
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
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <source>Terrain model, for distant hills</source>
      <translation>Modelo del terreno, para montes lejanos</translation>
    </message>
    <message>
      <source>That is below the horizon of a level camera.</source>
      <translation>Eso queda por debajo del horizonte de una cámara nivelada.</translation>
    </message>
    <message>
      <source>That is {gain:+.0f} kWh against these panels' earlier figures.</source>
      <translation>Son {gain:+.0f} kWh respecto a los valores anteriores de estos paneles.</translation>
    </message>
    <message>
      <source>That outline is too narrow. Trace the face again.</source>
      <translation>Ese contorno es demasiado estrecho. Trace de nuevo el faldón.</translation>
    </message>
    <message>
      <source>That part of the sky is cleared above this angle. 0 removes everything in it. Give a number, or the name of a field.</source>
      <translation>Esa parte del cielo se despeja por encima de este ángulo. 0 quita todo lo que hay en ella. Indique un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>The Dask cluster was lost, or its workers keep dying. Mend it and run the same command again: it resumes.</source>
      <translation>Se perdió el clúster de Dask, o sus nodos de cálculo se caen una y otra vez. Repárelo y ejecute de nuevo la misma orden: se reanudará.</translation>
    </message>
    <message>
      <source>The angle across a fisheye photo's circle, as the lens's maker states it. Clip-on lenses run from 150° to 235°. It is not needed for panoramas, or with a lens file.</source>
      <translation>El ángulo que abarca el círculo de una foto de ojo de pez, según el fabricante del objetivo. Los objetivos de pinza van de 150° a 235°. No hace falta con panorámicas ni con un archivo de objetivo.</translation>
    </message>
    <message>
      <source>The angle across the views.</source>
      <translation>El ángulo que abarcan las vistas.</translation>
    </message>
    <message>
      <source>The array falls short only if the sky outside the photos is blocked.</source>
      <translation>El generador solo se queda corto si el cielo que queda fuera de las fotos está obstruido.</translation>
    </message>
    <message>
      <source>The array has no points.</source>
      <translation>El generador no tiene puntos.</translation>
    </message>
    <message>
      <source>The array's worst point</source>
      <translation>El peor punto del generador</translation>
    </message>
    <message>
      <source>The assessed points with their stored skies changed, and what each gains or loses.</source>
      <translation>Los puntos evaluados con sus cielos guardados modificados, y lo que cada uno gana o pierde.</translation>
    </message>
    <message>
      <source>The azimuths in {file} count from the direction of the equator, so they depend on the hemisphere. Give LATITUDE.</source>
      <translation>Los acimuts de {file} se cuentan desde la dirección del ecuador, así que dependen del hemisferio. Indique LATITUDE.</translation>
    </message>
    <message>
      <source>The azimuths in {file} span more than 360°. Write them all from 0 to 360, or all from -180 to 180.</source>
      <translation>Los acimuts de {file} abarcan más de 360°. Escríbalos todos de 0 a 360, o todos de -180 a 180.</translation>
    </message>
    <message>
      <source>The band runs from each day's lowest charge to its highest, over all years of the weather. The dashed line is the lowest allowed charge, and orange marks days with unmet load.</source>
      <translation>La banda va de la carga mínima a la máxima de cada día, en todos los años de los datos meteorológicos. La línea discontinua es la carga mínima permitida, y el naranja marca los días con consumo no cubierto.</translation>
    </message>
    <message>
      <source>The battery lasts</source>
      <translation>La batería basta</translation>
    </message>
    <message>
      <source>The battery runs out</source>
      <translation>La batería se agota</translation>
    </message>
    <message>
      <source>The battery's figures are for a cloudless year. Real weather needs a larger battery.</source>
      <translation>Los valores de la batería son para un año sin nubes. Con meteorología real debe ser más grande.</translation>
    </message>
    <message>
      <source>The battery's whole capacity: amp-hours times volts.</source>
      <translation>La capacidad total de la batería: amperios-hora por voltios.</translation>
    </message>
    <message>
      <source>The best face is “{face}”. It gets {tsrf} of the light of an ideal roof.</source>
      <translation>El mejor faldón es «{face}». Recibe el {tsrf} de la luz de una cubierta ideal.</translation>
    </message>
    <message>
      <source>The best panel adds {best} kWh a year, and the weakest {weakest} kWh.</source>
      <translation>El mejor panel aporta {best} kWh al año, y el peor {weakest} kWh.</translation>
    </message>
    <message>
      <source>The best spot is point {number}. It gets {tsrf} of the light of an ideal roof.</source>
      <translation>El mejor lugar es el punto {number}. Recibe el {tsrf} de la luz de una cubierta ideal.</translation>
    </message>
    <message>
      <source>The best tilt and azimuth are those that get the most light in these months. Write them like 11-2 or Jun-Aug, or write year.</source>
      <translation>La inclinación y el acimut óptimos son los que reciben más luz en estos meses. Escríbalos como 11-2 o Jun-Aug, o escriba year.</translation>
    </message>
    <message>
      <source>The best tilt and azimuth are those that get the most light in these months. Write them like 11-2 or Jun-Aug, or write year. If empty, each point keeps its own.</source>
      <translation>La inclinación y el acimut óptimos son los que reciben más luz en estos meses. Escríbalos como 11-2 o Jun-Aug, o escriba year. Si se deja vacío, cada punto conserva su valor.</translation>
    </message>
    <message>
      <source>The black marks allow for errors in measuring the shade.</source>
      <translation>Las marcas negras muestran los errores al medir las sombras.</translation>
    </message>
    <message>
      <source>The board is tilted alike in every photo.</source>
      <translation>El damero tiene la misma inclinación en todas las fotos.</translation>
    </message>
    <message>
      <source>The board's corners fit only to {rms_px:.1f} px ({scatter_deg:.1f}°). Use a flat, stiff board and sharp photos.</source>
      <translation>Las esquinas del damero solo se ajustan con un error de {rms_px:.1f} px ({scatter_deg:.1f}°). Use un damero plano y rígido y fotos nítidas.</translation>
    </message>
    <message>
      <source>The boards leave one side of the picture empty.</source>
      <translation>Los dameros dejan vacío un lado de la imagen.</translation>
    </message>
    <message>
      <source>The boards reach {measured_deg:.0f}° from the centre. From there to the edge at {edge_deg:.0f}°, the lens is extrapolated.</source>
      <translation>Los dameros llegan a {measured_deg:.0f}° del centro. Desde ahí hasta el borde, a {edge_deg:.0f}°, el objetivo se extrapola.</translation>
    </message>
    <message>
      <source>The building covers more than {widest_m} m by {widest_m} m. Split it, or check the CRS.</source>
      <translation>El edificio ocupa más de {widest_m} m por {widest_m} m. Divídalo o compruebe el SRC.</translation>
    </message>
    <message>
      <source>The building has no outline. Draw one.</source>
      <translation>El edificio no tiene contorno. Dibuje uno.</translation>
    </message>
    <message>
      <source>The camera had no GPS fix, so the photo has no position. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>La cámara no tenía señal GPS, así que la foto no tiene posición. Indíquela con POSITIONS, o sitúe el punto y recalcule.</translation>
    </message>
    <message>
      <source>The camera's clock may be in one of several time zones, so the sun cannot show north. Give TIMEZONE.</source>
      <translation>El reloj de la cámara puede estar en varias zonas horarias, así que el sol no puede indicar el norte. Indique TIMEZONE.</translation>
    </message>
    <message>
      <source>The cells of {path} are under a millimetre wide. Assign it the right CRS.</source>
      <translation>Las celdas de {path} miden menos de un milímetro. Asígnele el SRC correcto.</translation>
    </message>
    <message>
      <source>The circle that you gave lies outside the photo. Check DISK.</source>
      <translation>El círculo que indicó queda fuera de la foto. Compruebe DISK.</translation>
    </message>
    <message>
      <source>The client and the site.</source>
      <translation>El cliente y el emplazamiento.</translation>
    </message>
    <message>
      <source>The colours always stand for the same values, so any two maps can be compared. The layer looks the same for a colleague who does not have the plugin.</source>
      <translation>Los colores representan siempre los mismos valores, de modo que todos los mapas son comparables. La capa se ve igual para quien no tenga el complemento.</translation>
    </message>
    <message>
      <source>The compass reading is from magnetic north, and cannot be corrected without the photo's position.</source>
      <translation>La lectura de la brújula se refiere al norte magnético y no se puede corregir sin la posición de la foto.</translation>
    </message>
    <message>
      <source>The compass reading stays the same while the route turns, so it cannot be right.</source>
      <translation>La lectura de la brújula no cambia aunque el recorrido gira, así que no puede ser correcta.</translation>
    </message>
    <message>
      <source>The coordinate reference system of {name} is a local one, tied to no place on Earth. Assign the layer its real one.</source>
      <translation>El sistema de referencia de coordenadas de {name} es local y no está ligado a ningún lugar de la Tierra. Asigne a la capa su sistema real.</translation>
    </message>
    <message>
      <source>The corners where four squares meet: a board of 9 by 7 squares is 8x6.</source>
      <translation>Las esquinas donde se juntan cuatro casillas: un damero de 9 por 7 casillas es 8x6.</translation>
    </message>
    <message>
      <source>The dates of {name} are not all written alike. Write them all like 2024-02-01 14:30.</source>
      <translation>Las fechas de {name} no están todas escritas igual. Escríbalas todas como 2024-02-01 14:30.</translation>
    </message>
    <message>
      <source>The direction of the photo's top edge, clockwise from north</source>
      <translation>La dirección del borde superior de la foto, en sentido horario desde el norte</translation>
    </message>
    <message>
      <source>The direction that is azimuth 0, in files that list azimuths and heights. By default SkyShade works it out where it can.</source>
      <translation>La dirección que corresponde al acimut 0 en los archivos con acimuts y alturas. De forma predeterminada, SkyShade la deduce cuando puede.</translation>
    </message>
    <message>
      <source>The direction that it faces, clockwise from true north: 90° is east, 180° is south.</source>
      <translation>La dirección hacia la que mira, en sentido horario desde el norte geográfico: 90° es el este y 180° el sur.</translation>
    </message>
    <message>
      <source>The direction that the panel faces, clockwise from true north: 90 is east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.</source>
      <translation>La dirección hacia la que mira el panel, en sentido horario desde el norte geográfico: 90 es el este y 180 el sur. Si solo indica una inclinación y ningún faldón, el panel mira hacia el ecuador.</translation>
    </message>
    <message>
      <source>The download failed ({cause}). Run the same job again to retry it.</source>
      <translation>La descarga falló ({cause}). Ejecute de nuevo la misma tarea para reintentarla.</translation>
    </message>
    <message>
      <source>The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.</source>
      <translation>La fecha más antigua admitida, como 2022, 2022-05 o 2022-05-30.</translation>
    </message>
    <message>
      <source>The edge of the photo's circle is hard to see. Check it in the Inspector or on its overlay, or give the circle with DISK.</source>
      <translation>El borde del círculo de la foto se ve mal. Revíselo en el Inspector o en su superposición, o indique el círculo con DISK.</translation>
    </message>
    <message>
      <source>The electricity that each kilowatt of crystalline panels makes in a year, after shade, reflection, heat, the inverter and {losses} of other losses.</source>
      <translation>La electricidad que produce al año cada kilovatio de paneles cristalinos, descontados las sombras, la reflexión, el calor, el inversor y un {losses} de otras pérdidas.</translation>
    </message>
    <message>
      <source>The face “{face}” gets {tsrf} of the light of an ideal, unshaded roof.</source>
      <translation>El faldón «{face}» recibe el {tsrf} de la luz de una cubierta ideal sin sombras.</translation>
    </message>
    <message>
      <source>The feature has no point or line on the Earth. Check it and its coordinate system.</source>
      <translation>El objeto no tiene ningún punto ni línea sobre la Tierra. Compruebe el objeto y su sistema de coordenadas.</translation>
    </message>
    <message>
      <source>The field of the arrays that holds their id. If empty, SkyShade looks for a field named like the points' id, then for name, then for id.</source>
      <translation>El campo de los generadores que contiene su id. Si se deja vacío, SkyShade busca un campo que se llame como el id de los puntos, después name y después id.</translation>
    </message>
    <message>
      <source>The field of the points that names their array. By default it is the field called face. A point whose id is empty is matched by its position.</source>
      <translation>El campo de los puntos que nombra su generador. De forma predeterminada es el campo llamado face. Un punto con el id vacío se asigna por su posición.</translation>
    </message>
    <message>
      <source>The field that holds each photo's path.</source>
      <translation>El campo que contiene la ruta de cada foto.</translation>
    </message>
    <message>
      <source>The field {field} is not used. To use it, give its name as {option}.</source>
      <translation>El campo {field} no se usa. Para usarlo, indique su nombre en {option}.</translation>
    </message>
    <message>
      <source>The figure by which the arrays are ranked and judged.</source>
      <translation>El indicador por el que se clasifican y se juzgan los generadores.</translation>
    </message>
    <message>
      <source>The figures hold for the trees and buildings as they were on the day of the survey. Trees grow, and bare trees shade more once in leaf. Sky outside a photo counts as blocked. Light that walls reflect is left out. Panels that share a string without optimisers lose more to shade than their solar access suggests.</source>
      <translation>Los valores corresponden a los árboles y los edificios tal como estaban el día del estudio. Los árboles crecen, y los que están sin hojas dan más sombra al brotar. El cielo que queda fuera de una foto cuenta como obstruido. No se incluye la luz que reflejan los muros. Los paneles que comparten un string sin optimizadores pierden por sombras más de lo que sugiere su acceso solar.</translation>
    </message>
    <message>
      <source>The figures seem to be those of a tree's top.</source>
      <translation>Los valores parecen ser los de lo alto de un árbol.</translation>
    </message>
    <message>
      <source>The file is empty or not an image. Copy it again.</source>
      <translation>El archivo está vacío o no es una imagen. Cópielo de nuevo.</translation>
    </message>
    <message>
      <source>The file leaves out {gap_deg:.0f}° of azimuth. The gap was filled with a straight line.</source>
      <translation>Al archivo le faltan {gap_deg:.0f}° de acimut. El hueco se rellenó con una línea recta.</translation>
    </message>
    <message>
      <source>The file names no position. Give LATITUDE and LONGITUDE, or POSITIONS.</source>
      <translation>El archivo no indica ninguna posición. Indique LATITUDE y LONGITUDE, o POSITIONS.</translation>
    </message>
    <message>
      <source>The file was not found. Check its path.</source>
      <translation>No se encontró el archivo. Compruebe su ruta.</translation>
    </message>
    <message>
      <source>The files of a roof face count the trees as in leaf all year, so they overstate the winter's shade.</source>
      <translation>Los archivos de un faldón consideran que los árboles tienen hojas todo el año, así que sobrestiman las sombras del invierno.</translation>
    </message>
    <message>
      <source>The first layer is drawn on top. If empty, the project's visible base maps are used.</source>
      <translation>La primera capa se dibuja encima. Si se deja vacío, se usan los mapas base visibles del proyecto.</translation>
    </message>
    <message>
      <source>The folder of masks {masks} was not found. Check its path.</source>
      <translation>No se encontró la carpeta de máscaras {masks}. Compruebe su ruta.</translation>
    </message>
    <message>
      <source>The form asks for the photo, the direction of its top edge, and the roof face with its pitch and direction. Copy the folder to the phone. Back in the office, run Assess photo layer on the project's layer of photos. It finds the form's fields by itself.</source>
      <translation>El formulario pide la foto, la dirección de su borde superior y el faldón con su pendiente y su orientación. Copie la carpeta al teléfono. De vuelta en la oficina, ejecute «Evaluar capa de fotos» con la capa de fotos del proyecto. La herramienta encuentra por sí sola los campos del formulario.</translation>
    </message>
    <message>
      <source>The further a spot is from the photos, the wider its range of solar access. A second output can show where one more photo would help most.</source>
      <translation>Cuanto más lejos de las fotos está un lugar, más ancho es su intervalo de acceso solar. Una segunda salida puede mostrar dónde ayudaría más otra foto.</translation>
    </message>
    <message>
      <source>The height of shape {position} of KEEP_OUT is {cell}. Give 0 to {highest_m} metres above the roof.</source>
      <translation>La altura de la forma {position} de KEEP_OUT es {cell}. Indique de 0 a {highest_m} metros sobre la cubierta.</translation>
    </message>
    <message>
      <source>The height of the assessed points above the same ground. 0 gives the most shade. Give a number, or the name of a field.</source>
      <translation>La altura de los puntos evaluados sobre el mismo suelo. 0 da la máxima sombra. Indique un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>The height of what is planned or removed, above the ground. Give a number, or the name of a field.</source>
      <translation>La altura sobre el suelo de lo que se proyecta construir o se quita. Indique un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>The heights are above the ground. If empty, SkyShade looks for a field called height, a number of storeys, or the fields of the Dutch 3DBAG.</source>
      <translation>Las alturas se miden sobre el suelo. Si se deja vacío, SkyShade busca un campo llamado height, un número de plantas o los campos del 3DBAG neerlandés.</translation>
    </message>
    <message>
      <source>The heights in {file} look like radians. Write them in degrees (in GRASS, r.horizon -d). If they are degrees, title their column height (deg).</source>
      <translation>Las alturas de {file} parecen radianes. Escríbalas en grados (en GRASS, r.horizon -d). Si son grados, titule su columna height (deg).</translation>
    </message>
    <message>
      <source>The heights of the trees above the ground, if the surface model lacks the trees.</source>
      <translation>Las alturas de los árboles sobre el suelo, si el modelo de superficie no incluye los árboles.</translation>
    </message>
    <message>
      <source>The heights of the trees above the ground. These trees let half the light through when bare, and 3 % when in leaf.</source>
      <translation>Las alturas de los árboles sobre el suelo. Estos árboles dejan pasar la mitad de la luz sin hojas y el 3 % con hojas.</translation>
    </message>
    <message>
      <source>The heights of {name} are read in units of {unit_m:.4g} m.</source>
      <translation>Las alturas de {name} se leen en unidades de {unit_m:.4g} m.</translation>
    </message>
    <message>
      <source>The hidden part was filled in from {photo}, which was taken nearby.</source>
      <translation>La parte oculta se completó con {photo}, que se tomó cerca.</translation>
    </message>
    <message>
      <source>The horizon is uncertain by {doubt_deg:.1f}° or more.</source>
      <translation>El horizonte tiene una incertidumbre de {doubt_deg:.1f}° o más.</translation>
    </message>
    <message>
      <source>The image is damaged or cut short ({cause}). Copy it again.</source>
      <translation>La imagen está dañada o incompleta ({cause}). Cópiela de nuevo.</translation>
    </message>
    <message>
      <source>The image is over {megapixels} megapixels. Shrink it.</source>
      <translation>La imagen supera los {megapixels} megapíxeles. Redúzcala.</translation>
    </message>
    <message>
      <source>The image is under {pixels} pixels across. Use the original.</source>
      <translation>La imagen mide menos de {pixels} píxeles de lado. Use la original.</translation>
    </message>
    <message>
      <source>The input changed during the run. Run it again.</source>
      <translation>La entrada cambió durante la ejecución. Ejecute de nuevo.</translation>
    </message>
    <message>
      <source>The input gives over {most_points} points. Raise SPACING, or split the layer.</source>
      <translation>La entrada da más de {most_points} puntos. Aumente SPACING o divida la capa.</translation>
    </message>
    <message>
      <source>The input is not a layer of points or lines. Make one first, with Centroids, Boundary or Create points layer from table.</source>
      <translation>La entrada no es una capa de puntos o líneas. Cree antes una con «Centroides», «Contorno» o «Crear capa de puntos a partir de tabla».</translation>
    </message>
    <message>
      <source>The kWh allow for shade from hills, but the solar access does not.</source>
      <translation>Los kWh tienen en cuenta las sombras de los montes, pero el acceso solar no.</translation>
    </message>
    <message>
      <source>The landmark is too near to show north. Choose a farther one.</source>
      <translation>La referencia está demasiado cerca para indicar el norte. Elija una más lejana.</translation>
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
      <source>The layer has no field {photo_field}. Choose PHOTO_FIELD.</source>
      <translation>La capa no tiene el campo {photo_field}. Elija PHOTO_FIELD.</translation>
    </message>
    <message>
      <source>The layer is not in a writable GeoPackage, so its style is kept only in the project.</source>
      <translation>La capa no está en un GeoPackage modificable, por lo que su estilo solo se conserva en el proyecto.</translation>
    </message>
    <message>
      <source>The layer then opens with this style in any project.</source>
      <translation>Así la capa se abre con este estilo en cualquier proyecto.</translation>
    </message>
    <message>
      <source>The lens file gives no image size, and its centre is not this photo's. Add image_size, the [width, height] of the calibration's photos, to the lens file.</source>
      <translation>El archivo de objetivo no indica el tamaño de imagen, y su centro no es el de esta foto. Añada al archivo de objetivo image_size, el [ancho, alto] de las fotos de la calibración.</translation>
    </message>
    <message>
      <source>The lens file gives no image size. Going by its circle, the photo is taken to be {share:.0%} of that size, which may put angles a few degrees out. Add image_size, the [width, height] of the calibration's photos, to the lens file.</source>
      <translation>El archivo de objetivo no indica el tamaño de imagen. A juzgar por su círculo, se supone que la foto mide el {share:.0%} de ese tamaño, lo que puede desviar los ángulos unos grados. Añada al archivo de objetivo image_size, el [ancho, alto] de las fotos de la calibración.</translation>
    </message>
    <message>
      <source>The lens file looks like that of a camera that photographs a mirror, but it is used as a fisheye lens that looks up. Use the figures only if the photo has the sky in the middle. If the camera does use a mirror, turn on MIRROR, since a mirror swaps east and west.</source>
      <translation>El archivo de objetivo parece el de una cámara que fotografía un espejo, pero se usa como un ojo de pez que mira hacia arriba. Use los valores solo si la foto tiene el cielo en el centro. Si la cámara sí usa un espejo, active MIRROR, ya que un espejo intercambia el este y el oeste.</translation>
    </message>
    <message>
      <source>The lens file {path} cannot be used: {cause}. Give a file from Calibrate lens, OCamCalib (calib_results.txt), py-OCamCalib, py-omnicalib or OpenCV's fisheye calibration.</source>
      <translation>No se puede usar el archivo de objetivo {path}: {cause}. Indique un archivo de «Calibrar objetivo», OCamCalib (calib_results.txt), py-OCamCalib, py-omnicalib o la calibración de ojo de pez de OpenCV.</translation>
    </message>
    <message>
      <source>The lens was calibrated only to {measured_deg:.0f}° from its centre, so angles beyond that are estimated. Calibrate it again with the board nearer the edge of the circle.</source>
      <translation>El objetivo solo se calibró hasta {measured_deg:.0f}° de su centro, así que los ángulos mayores son estimados. Calíbrelo de nuevo con el damero más cerca del borde del círculo.</translation>
    </message>
    <message>
      <source>The lens's field of view is not known. Give FOV (the angle across the photo's circle) or LENS_FILE.</source>
      <translation>Se desconoce el campo de visión del objetivo. Indique FOV (el ángulo que abarca el círculo de la foto) o LENS_FILE.</translation>
    </message>
    <message>
      <source>The load by day and night. If you give a night load, this is the load by day.</source>
      <translation>El consumo de día y de noche. Si indica un consumo nocturno, este es el consumo diurno.</translation>
    </message>
    <message>
      <source>The load from sunset to sunrise. If empty, it is the same as by day.</source>
      <translation>El consumo de la puesta a la salida del sol. Si se deja vacío, es el mismo que de día.</translation>
    </message>
    <message>
      <source>The load is {day_w:g} W by day and {night_w:g} W at night.</source>
      <translation>El consumo es de {day_w:g} W de día y {night_w:g} W de noche.</translation>
    </message>
    <message>
      <source>The loads of a day or a year, for each hour or quarter of an hour, or a meter's export. It is used instead of the day and night loads.</source>
      <translation>Los consumos de un día o de un año, por horas o cuartos de hora, o los datos exportados de un contador. Se usa en lugar de los consumos diurno y nocturno.</translation>
    </message>
    <message>
      <source>The map has no kWh, since they need real weather. Give WEATHER.</source>
      <translation>El mapa no tiene kWh, ya que requieren datos meteorológicos reales. Indique WEATHER.</translation>
    </message>
    <message>
      <source>The margin that stays free at each edge of a roof face, measured along the slope.</source>
      <translation>El margen que queda libre en cada borde de un faldón, medido sobre la pendiente.</translation>
    </message>
    <message>
      <source>The mask covers the photo's whole frame. Crop it to the square around the fisheye circle.</source>
      <translation>La máscara cubre todo el encuadre de la foto. Recórtela al cuadrado que rodea el círculo del ojo de pez.</translation>
    </message>
    <message>
      <source>The mask is {width} × {height} px, but it must cover the square around the photo's circle.</source>
      <translation>La máscara mide {width} × {height} px, pero debe cubrir el cuadrado que rodea el círculo de la foto.</translation>
    </message>
    <message>
      <source>The mask is {width} × {height} px: it must cover the panorama's whole frame.</source>
      <translation>La máscara mide {width} × {height} px: debe cubrir todo el encuadre de la panorámica.</translation>
    </message>
    <message>
      <source>The mask looks inverted: it is white where the photo is dark and near the horizon. Make the sky white and the obstacles black.</source>
      <translation>La máscara parece invertida: es blanca donde la foto es oscura y cerca del horizonte. Ponga el cielo en blanco y los obstáculos en negro.</translation>
    </message>
    <message>
      <source>The mask {name} cannot be used. {cause}</source>
      <translation>No se puede usar la máscara {name}. {cause}</translation>
    </message>
    <message>
      <source>The mask {name} is black and transparent. Save it on a white background.</source>
      <translation>La máscara {name} es negra y transparente. Guárdela sobre un fondo blanco.</translation>
    </message>
    <message>
      <source>The mask {name} is in colour. Make the sky white and the obstacles black.</source>
      <translation>La máscara {name} está en color. Ponga el cielo en blanco y los obstáculos en negro.</translation>
    </message>
    <message>
      <source>The mean of its points</source>
      <translation>La media de sus puntos</translation>
    </message>
    <message>
      <source>The model has no quality “{quality}”. Choose one of {known}.</source>
      <translation>El modelo no tiene la calidad «{quality}». Elija una de estas: {known}.</translation>
    </message>
    <message>
      <source>The model in {folder} is for a later SkyShade. Upgrade SkyShade to use it.</source>
      <translation>El modelo de {folder} es para una versión posterior de SkyShade. Actualice SkyShade para usarlo.</translation>
    </message>
    <message>
      <source>The model may be a raster in any CRS, a folder of tiles or a point cloud. Building footprints with heights will do too. The points can then be used like those from photos: in the Inspector, and for obstacles, batteries, exports and reports.</source>
      <translation>El modelo puede ser un ráster en cualquier SRC, una carpeta de teselas o una nube de puntos. También sirven huellas de edificios con alturas. Después, los puntos se pueden usar como los de las fotos: en el Inspector y para obstáculos, baterías, exportaciones e informes.</translation>
    </message>
    <message>
      <source>The month for the style “One month's shade”. 1 is January.</source>
      <translation>El mes para el estilo «Sombreado de un mes». 1 es enero.</translation>
    </message>
    <message>
      <source>The months allowed, such as 5-9 or Nov-Mar. If empty, any month will do, but among pictures that are about equally near, one with the trees in leaf is preferred.</source>
      <translation>Los meses permitidos, como 5-9 o Nov-Mar. Si se deja vacío, vale cualquier mes, pero entre imágenes casi igual de cercanas se prefiere una en la que los árboles tengan hojas.</translation>
    </message>
    <message>
      <source>The most power that the charger delivers. If empty, there is no limit.</source>
      <translation>La potencia máxima que entrega el regulador. Si se deja vacío, no hay límite.</translation>
    </message>
    <message>
      <source>The most requests that are sent to each server in a second. If empty, it is 25 for Panoramax and 150 for the others.</source>
      <translation>El máximo de peticiones que se envían a cada servidor por segundo. Si se deja vacío, son 25 para Panoramax y 150 para los demás.</translation>
    </message>
    <message>
      <source>The open sky, looking straight up.</source>
      <translation>El cielo abierto, mirando hacia arriba.</translation>
    </message>
    <message>
      <source>The outline of roof face {face} crosses itself. Move its corners into order, or draw it again.</source>
      <translation>El contorno del faldón {face} se cruza consigo mismo. Ponga sus esquinas en orden o dibújelo de nuevo.</translation>
    </message>
    <message>
      <source>The output folder is the folder of photos. Choose another.</source>
      <translation>La carpeta de salida es la carpeta de fotos. Elija otra.</translation>
    </message>
    <message>
      <source>The output of Panel layout.</source>
      <translation>La salida de «Distribución de paneles».</translation>
    </message>
    <message>
      <source>The output of Roof map.</source>
      <translation>La salida de «Mapa de cubierta».</translation>
    </message>
    <message>
      <source>The output of Summarise by array, for a table of which arrays pass.</source>
      <translation>La salida de «Resumir por generador», para una tabla de los generadores que cumplen.</translation>
    </message>
    <message>
      <source>The output {layer} has unsaved edits. Choose another output.</source>
      <translation>La salida {layer} tiene ediciones sin guardar. Elija otra salida.</translation>
    </message>
    <message>
      <source>The output {path} is the input. Choose another name.</source>
      <translation>La salida {path} es la entrada. Elija otro nombre.</translation>
    </message>
    <message>
      <source>The packages could not be installed: {error}</source>
      <translation>No se pudieron instalar los paquetes: {error}</translation>
    </message>
    <message>
      <source>The panel is not on a usable roof face. Move or delete it.</source>
      <translation>El panel no está en un faldón utilizable. Muévalo o elimínelo.</translation>
    </message>
    <message>
      <source>The panel overlaps another. Move or delete one.</source>
      <translation>El panel se solapa con otro. Mueva o elimine uno de los dos.</translation>
    </message>
    <message>
      <source>The panel reaches into the setback, or into an area to keep free. Move it.</source>
      <translation>El panel invade el retranqueo o una zona que debe quedar libre. Muévalo.</translation>
    </message>
    <message>
      <source>The panel's length and width, such as 1.722x1.134.</source>
      <translation>El largo y el ancho del panel, como 1.722x1.134.</translation>
    </message>
    <message>
      <source>The panel's rated power.</source>
      <translation>La potencia nominal del panel.</translation>
    </message>
    <message>
      <source>The panorama lacks part of the sky, which is black in this view. For figures, assess the panorama itself.</source>
      <translation>A la panorámica le falta parte del cielo, que aparece en negro en esta vista. Para obtener valores, evalúe la propia panorámica.</translation>
    </message>
    <message>
      <source>The panorama shows nothing above the horizon. Use a whole sphere.</source>
      <translation>La panorámica no muestra nada por encima del horizonte. Use una esfera completa.</translation>
    </message>
    <message>
      <source>The panorama's record of how the camera was tilted is damaged, so it is assumed to be level. Use the original, or give CAMERA_PITCH and CAMERA_ROLL.</source>
      <translation>El registro de la inclinación de la cámara está dañado en la panorámica, por lo que se supone nivelada. Use la original o indique CAMERA_PITCH y CAMERA_ROLL.</translation>
    </message>
    <message>
      <source>The panorama's shape does not match its metadata, so it was cropped or stretched after stitching. Use the original.</source>
      <translation>La forma de la panorámica no coincide con sus metadatos, así que se recortó o se estiró después de unirla. Use la original.</translation>
    </message>
    <message>
      <source>The photo could not be processed ({cause}). Save it again as a JPEG, or report this.</source>
      <translation>No se pudo procesar la foto ({cause}). Guárdela de nuevo como JPEG o informe de este problema.</translation>
    </message>
    <message>
      <source>The photo could not be used.</source>
      <translation>No se pudo usar la foto.</translation>
    </message>
    <message>
      <source>The photo does not say whether its compass reading is from true or magnetic north. True north is assumed.</source>
      <translation>La foto no indica si su lectura de brújula se refiere al norte geográfico o al magnético. Se supone el geográfico.</translation>
    </message>
    <message>
      <source>The photo has another shape than the lens file's {width_px} × {height_px} pixels. Use uncropped photos, taken in the same camera mode as the calibration's.</source>
      <translation>La foto tiene una proporción distinta de los {width_px} × {height_px} píxeles del archivo de objetivo. Use fotos sin recortar, tomadas con el mismo modo de cámara que las de la calibración.</translation>
    </message>
    <message>
      <source>The photo has no position, since the GPS track does not cover its time. Check TIMEZONE.</source>
      <translation>La foto no tiene posición porque el track GPS no cubre su hora. Compruebe TIMEZONE.</translation>
    </message>
    <message>
      <source>The photo has no position. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>La foto no tiene posición. Indíquela con POSITIONS, o sitúe el punto y recalcule.</translation>
    </message>
    <message>
      <source>The photo has no time. Type it into the point's field “Taken”.</source>
      <translation>La foto no tiene hora. Escríbala en el campo «Fecha de toma» del punto.</translation>
    </message>
    <message>
      <source>The photo is from the leafless season, and sky shows through the trees. If they are bare, summer's light is overstated. Put them in leaf with Obstacles and what-if.</source>
      <translation>La foto es de la época sin hojas y se ve cielo a través de los árboles. Si están desnudos, la luz del verano se sobrestima. Cúbralos de hojas con «Obstáculos y escenarios».</translation>
    </message>
    <message>
      <source>The photo is from the leafless season, so trees that sky shows through count as in leaf in {months}. If they are as thin as this all year, assess again with KEEP_BARE.</source>
      <translation>La foto es de la época sin hojas, así que los árboles que dejan ver el cielo cuentan como con hojas en estos meses: {months}. Si son así de ralos todo el año, evalúe de nuevo con KEEP_BARE.</translation>
    </message>
    <message>
      <source>The photo is nearly black. Take the cap off the lens, and take it again by daylight.</source>
      <translation>La foto es casi negra. Quite la tapa del objetivo y repítala de día.</translation>
    </message>
    <message>
      <source>The photo is turned by 90° from the calibration's photos, and nothing in it shows which way. Use the camera's original file, or turn the photo back.</source>
      <translation>La foto está girada 90° respecto a las de la calibración y nada en ella indica en qué sentido. Use el archivo original de la cámara o deshaga el giro de la foto.</translation>
    </message>
    <message>
      <source>The photo was cropped or turned after it was assessed.</source>
      <translation>La foto se recortó o se giró después de evaluarla.</translation>
    </message>
    <message>
      <source>The photo was taken {distance_km:.0f} km from the position that was given. Check it.</source>
      <translation>La foto se tomó a {distance_km:.0f} km de la posición indicada. Compruébela.</translation>
    </message>
    <message>
      <source>The photo's circle is {share:.0%} as wide as in the calibration. If the zoom has changed, the angles are wrong by as much. Calibrate the lens again.</source>
      <translation>El círculo de la foto mide el {share:.0%} del ancho que tenía en la calibración. Si el zoom ha cambiado, los ángulos se desvían en la misma proporción. Calibre de nuevo el objetivo.</translation>
    </message>
    <message>
      <source>The photo's circle is {share:.0%} as wide as in the calibration. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>El círculo de la foto mide el {share:.0%} del ancho que tenía en la calibración. Use el archivo de objetivo de la cámara y el objetivo con que se tomó, o calíbrelos.</translation>
    </message>
    <message>
      <source>The photo's circle lies well off the centre that the lens file gives, so SkyShade assumes that the lens has moved. If it has not, check that the lens file is this camera's.</source>
      <translation>El círculo de la foto está muy apartado del centro que indica el archivo de objetivo, así que SkyShade supone que el objetivo se ha movido. Si no es así, compruebe que el archivo de objetivo sea el de esta cámara.</translation>
    </message>
    <message>
      <source>The photo's circle lies {share:.0%} of its radius from where the lens file expects it. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>El círculo de la foto está desplazado un {share:.0%} de su radio respecto a donde lo espera el archivo de objetivo. Use el archivo de objetivo de la cámara y el objetivo con que se tomó, o calíbrelos.</translation>
    </message>
    <message>
      <source>The photo's compass reading is exactly 0, which cameras write when they have none.</source>
      <translation>La lectura de la brújula de la foto es exactamente 0, que es lo que escriben las cámaras cuando no tienen ninguna.</translation>
    </message>
    <message>
      <source>The photo's compass reading of {heading_deg:g}° is impossible.</source>
      <translation>La lectura de la brújula de la foto, {heading_deg:g}°, es imposible.</translation>
    </message>
    <message>
      <source>The photo's direction is unknown, so its shade cannot be worked out.</source>
      <translation>Se desconoce la dirección de la foto, así que no se pueden calcular sus sombras.</translation>
    </message>
    <message>
      <source>The photo's place on the GPS track is right only if the camera's clock was on local time. Give TIMEZONE to be sure.</source>
      <translation>La posición de la foto en el track GPS solo es correcta si el reloj de la cámara estaba en hora local. Indique TIMEZONE para asegurarse.</translation>
    </message>
    <message>
      <source>The photo's position is 0, 0: location was off. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>La posición de la foto es 0, 0: la ubicación estaba desactivada. Indíquela con POSITIONS, o sitúe el punto y recalcule.</translation>
    </message>
    <message>
      <source>The photo's position is unknown, so its shade cannot be worked out.</source>
      <translation>Se desconoce la posición de la foto, así que no se pueden calcular sus sombras.</translation>
    </message>
    <message>
      <source>The photo's skyline does not fit the surface model clearly enough to show north.</source>
      <translation>El perfil de obstáculos de la foto no encaja con el modelo de superficie con la claridad suficiente para indicar el norte.</translation>
    </message>
    <message>
      <source>The photos lower the surface model over {cut:.0f} m² and raise it over {raised:.0f} m². Its file is not changed.</source>
      <translation>Las fotos rebajan el modelo de superficie en {cut:.0f} m² y lo elevan en {raised:.0f} m². Su archivo no cambia.</translation>
    </message>
    <message>
      <source>The photos of roof face {face} lie in a line, so the range widens away from that line. Add a photo near the far edge.</source>
      <translation>Las fotos del faldón {face} están en línea, así que el intervalo se ensancha al alejarse de esa línea. Añada una foto cerca del borde más alejado.</translation>
    </message>
    <message>
      <source>The photos of roof face {face} show open sky where the roof itself should rise. Check which way the face looks, the photos' north and positions, and the height of the camera.</source>
      <translation>Las fotos del faldón {face} muestran cielo abierto donde debería elevarse la propia cubierta. Compruebe la orientación del faldón, el norte y las posiciones de las fotos, y la altura de la cámara.</translation>
    </message>
    <message>
      <source>The picture has no compass reading.</source>
      <translation>La imagen no tiene lectura de brújula.</translation>
    </message>
    <message>
      <source>The picture is no longer served (HTTP {status}). Try other dates.</source>
      <translation>La imagen ya no está disponible (HTTP {status}). Pruebe con otras fechas.</translation>
    </message>
    <message>
      <source>The picture is not a whole panorama that can be read. Try other dates.</source>
      <translation>La imagen no es una panorámica completa que se pueda leer. Pruebe con otras fechas.</translation>
    </message>
    <message>
      <source>The picture shows no daylit sky. Try other dates.</source>
      <translation>La imagen no muestra cielo diurno. Pruebe con otras fechas.</translation>
    </message>
    <message>
      <source>The point belongs to no roof face, so it was not exported. Drag it onto its roof face.</source>
      <translation>El punto no pertenece a ningún faldón, por lo que no se exportó. Arrástrelo a su faldón.</translation>
    </message>
    <message>
      <source>The point has neither a position nor an array id.</source>
      <translation>El punto no tiene posición ni id de generador.</translation>
    </message>
    <message>
      <source>The point has no id.</source>
      <translation>El punto no tiene id.</translation>
    </message>
    <message>
      <source>The point has no position. Place it and recalculate.</source>
      <translation>El punto no tiene posición. Sitúelo y recalcule.</translation>
    </message>
    <message>
      <source>The point has no stored sky. Assess its photo again.</source>
      <translation>El punto no tiene cielo guardado. Evalúe de nuevo su foto.</translation>
    </message>
    <message>
      <source>The point is no longer in the layer, or a filter hides it.</source>
      <translation>El punto ya no está en la capa, o un filtro lo oculta.</translation>
    </message>
    <message>
      <source>The point is not on a roof face.</source>
      <translation>El punto no está en un faldón.</translation>
    </message>
    <message>
      <source>The point is not on any roof face, so it keeps its own tilt and azimuth. Drag it to where the photo was taken.</source>
      <translation>El punto no está en ningún faldón, así que conserva su inclinación y su acimut. Arrástrelo al lugar donde se tomó la foto.</translation>
    </message>
    <message>
      <source>The point is under a tree, so its figures are rough.</source>
      <translation>El punto está bajo un árbol, así que sus valores son aproximados.</translation>
    </message>
    <message>
      <source>The point keeps the figures that it had.</source>
      <translation>El punto conserva los valores que tenía.</translation>
    </message>
    <message>
      <source>The point lies {distance_m:.1f} m outside roof face {face}, and takes its tilt and azimuth. Drag the point to where the photo was taken.</source>
      <translation>El punto está {distance_m:.1f} m fuera del faldón {face} y toma su inclinación y su acimut. Arrastre el punto al lugar donde se tomó la foto.</translation>
    </message>
    <message>
      <source>The point's stored sky is damaged. Assess the photo again.</source>
      <translation>El cielo guardado del punto está dañado. Evalúe de nuevo la foto.</translation>
    </message>
    <message>
      <source>The point's stored sky is from a later SkyShade. Upgrade SkyShade to read it.</source>
      <translation>El cielo guardado del punto es de una versión posterior de SkyShade. Actualice SkyShade para leerlo.</translation>
    </message>
    <message>
      <source>The points have an id, so choose the arrays' matching field as ARRAY_ID.</source>
      <translation>Los puntos tienen id, así que elija como ARRAY_ID el campo correspondiente de los generadores.</translation>
    </message>
    <message>
      <source>The points have no figures. Assess them first.</source>
      <translation>Los puntos no tienen valores. Evalúelos antes.</translation>
    </message>
    <message>
      <source>The points keep their attributes, and their position unless a surface model shows a better one. If one of your fields has the name of a result, it gets the suffix _in.</source>
      <translation>Los puntos conservan sus atributos, y también su posición salvo que un modelo de superficie indique una mejor. Si uno de sus campos se llama igual que un resultado, recibe el sufijo _in.</translation>
    </message>
    <message>
      <source>The points keep their earlier weather.</source>
      <translation>Los puntos conservan sus datos meteorológicos anteriores.</translation>
    </message>
    <message>
      <source>The points of photos that were taken on the roof faces. Each must lie where its photo was taken.</source>
      <translation>Los puntos de las fotos tomadas en los faldones. Cada uno debe estar donde se tomó su foto.</translation>
    </message>
    <message>
      <source>The position may be {error_m:.0f} m out. Check it on the map.</source>
      <translation>La posición puede desviarse {error_m:.0f} m. Compruébela en el mapa.</translation>
    </message>
    <message>
      <source>The program that the files are for.</source>
      <translation>El programa al que van destinados los archivos.</translation>
    </message>
    <message>
      <source>The projection of the views.</source>
      <translation>La proyección de las vistas.</translation>
    </message>
    <message>
      <source>The rated power of the panels, in kilowatts.</source>
      <translation>La potencia nominal de los paneles, en kilovatios.</translation>
    </message>
    <message>
      <source>The result can be given as the roof faces of Roof map, Panel layout and the other tools. Use a model with cells of 0.5 m or less if there is one.</source>
      <translation>El resultado sirve como faldones en «Mapa de cubierta», «Distribución de paneles» y las demás herramientas. Use un modelo con celdas de 0,5 m o menos, si lo hay.</translation>
    </message>
    <message>
      <source>The result for this point was lost. Run the job again.</source>
      <translation>Se perdió el resultado de este punto. Ejecute de nuevo la tarea.</translation>
    </message>
    <message>
      <source>The result is the shade in the street, not on the roof. Each point is placed where the camera stood, about 2 m above the road, and shows the day of the picture. It keeps the input's attributes, and gets the distance moved and the picture's credits. A point with no panorama nearby gets a note that says so.</source>
      <translation>El resultado son las sombras en la calle, no en la cubierta. Cada punto se sitúa donde estuvo la cámara, a unos 2 m sobre la calzada, y refleja el día de la imagen. Conserva los atributos de la entrada y recibe la distancia desplazada y los créditos de la imagen. Un punto sin ninguna panorámica cerca recibe una nota que lo indica.</translation>
    </message>
    <message>
      <source>The roof faces lie over {widest_km:g} km apart. Map one site at a time.</source>
      <translation>Los faldones distan entre sí más de {widest_km:g} km. Haga el mapa de un solo emplazamiento cada vez.</translation>
    </message>
    <message>
      <source>The run's progress cannot be kept in {path} ({cause}). Make room or delete that file, or set SKYSHADE_CACHE.</source>
      <translation>No se puede guardar el progreso de la ejecución en {path} ({cause}). Libere espacio, elimine ese archivo o defina SKYSHADE_CACHE.</translation>
    </message>
    <message>
      <source>The service sent a blank placeholder, not a picture. Try other dates.</source>
      <translation>El servicio envió un relleno en blanco, no una imagen. Pruebe con otras fechas.</translation>
    </message>
    <message>
      <source>The service's picture is damaged. Try other dates.</source>
      <translation>La imagen del servicio está dañada. Pruebe con otras fechas.</translation>
    </message>
    <message>
      <source>The shade changes along a line, so INPUT must be points. Make them first, with Points along geometry.</source>
      <translation>La sombra cambia a lo largo de una línea, por lo que INPUT debe contener puntos. Créelos antes con «Puntos a lo largo de geometría».</translation>
    </message>
    <message>
      <source>The shade comes from assessed points or from a surface model. Rows run along the eave, inside the setback and around the areas to keep free. The sunniest places are filled first, in blocks. For racks on a flat roof or the ground, give their tilt. The shade of one row on the next is counted.</source>
      <translation>Las sombras proceden de puntos evaluados o de un modelo de superficie. Las filas van paralelas al alero, respetando el retranqueo y rodeando las zonas que deben quedar libres. Primero se ocupan los lugares más soleados, por bloques. Para estructuras en una cubierta plana o en el suelo, indique su inclinación. Se cuenta la sombra de cada fila sobre la siguiente.</translation>
    </message>
    <message>
      <source>The shade was recorded at these spots. The last page explains the terms.</source>
      <translation>Las sombras se registraron en estos lugares. La última página explica los términos.</translation>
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
      <source>The share of light that the ground reflects. If empty, each point keeps its own.</source>
      <translation>La parte de la luz que refleja el suelo. Si se deja vacío, cada punto conserva su valor.</translation>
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
      <source>The share of the sky that is open, as a level surface sees it.</source>
      <translation>La parte del cielo que está abierta, tal como la ve una superficie horizontal.</translation>
    </message>
    <message>
      <source>The share of the stored energy that reaches the load.</source>
      <translation>La parte de la energía almacenada que llega al consumo.</translation>
    </message>
    <message>
      <source>The share of the sunlight on a panel that is not lost to shade.</source>
      <translation>La parte de la luz solar sobre un panel que no se pierde por sombras.</translation>
    </message>
    <message>
      <source>The size of the pages.</source>
      <translation>El tamaño de las páginas.</translation>
    </message>
    <message>
      <source>The sky as photographed from this face, and the solar access there</source>
      <translation>El cielo fotografiado desde este faldón y el acceso solar en cada lugar</translation>
    </message>
    <message>
      <source>The sky at this spot</source>
      <translation>El cielo en este lugar</translation>
    </message>
    <message>
      <source>The sky is too dark to tell from obstacles: it looks like night. Take it again by daylight.</source>
      <translation>El cielo está demasiado oscuro para distinguirlo de los obstáculos: parece de noche. Repita la foto de día.</translation>
    </message>
    <message>
      <source>The sky outline is shown without its photo.</source>
      <translation>El contorno del cielo se muestra sin su foto.</translation>
    </message>
    <message>
      <source>The skyline, and the obstacles that take the most light</source>
      <translation>El perfil de obstáculos y los que más luz quitan</translation>
    </message>
    <message>
      <source>The slope of the roof or the panel: 0° is flat, and 90° is upright.</source>
      <translation>La pendiente de la cubierta o del panel: 0° es horizontal y 90° es vertical.</translation>
    </message>
    <message>
      <source>The space between neighbouring panels, for the clamps.</source>
      <translation>El espacio entre paneles contiguos, para las grapas.</translation>
    </message>
    <message>
      <source>The spot is in or under a tree, so its figures are rough. Take a photo there.</source>
      <translation>El lugar está dentro o debajo de un árbol, así que sus valores son aproximados. Tome una foto allí.</translation>
    </message>
    <message>
      <source>The sun contradicts the compass readings of this camera's pictures.</source>
      <translation>El sol contradice las lecturas de brújula de las imágenes de esta cámara.</translation>
    </message>
    <message>
      <source>The sun in this camera's photos does not fit their times and positions, so it was not used to find north. Check the positions and the camera's date.</source>
      <translation>El sol de las fotos de esta cámara no concuerda con sus horas y posiciones, así que no se usó para hallar el norte. Compruebe las posiciones y la fecha de la cámara.</translation>
    </message>
    <message>
      <source>The sun shows that the camera's clock was {hours:g} h out. The time was corrected.</source>
      <translation>El sol indica que el reloj de la cámara tenía un desfase de {hours:g} h. Se ha corregido la hora.</translation>
    </message>
    <message>
      <source>The sun shows that this camera's photos are mirrored. SkyShade has allowed for that.</source>
      <translation>El sol indica que las fotos de esta cámara están reflejadas. SkyShade lo ha tenido en cuenta.</translation>
    </message>
    <message>
      <source>The sun stands too high to show north.</source>
      <translation>El sol está demasiado alto para indicar el norte.</translation>
    </message>
    <message>
      <source>The sun suggests that this camera's photos are mirrored. Check that any writing in them reads the right way round. If it does not, turn on MIRROR.</source>
      <translation>El sol sugiere que las fotos de esta cámara están reflejadas. Compruebe que los textos que aparezcan en ellas se lean al derecho. Si no es así, active MIRROR.</translation>
    </message>
    <message>
      <source>The sunlight could not be worked out for this point.</source>
      <translation>No se pudo calcular la luz solar de este punto.</translation>
    </message>
    <message>
      <source>The surface model ends nearby, so shade may be missing.</source>
      <translation>El modelo de superficie termina cerca, así que pueden faltar sombras.</translation>
    </message>
    <message>
      <source>The surface model ends or has a gap near roof face {face}. Only the low end of the range allows for what may stand there. Give a wider model.</source>
      <translation>El modelo de superficie termina o tiene un hueco cerca del faldón {face}. Solo el límite inferior del intervalo tiene en cuenta lo que pueda haber allí. Indique un modelo más amplio.</translation>
    </message>
    <message>
      <source>The surface model ends or has a gap nearby. Buildings or trees there could take {share:.0%} of the light, which only the low end of the range allows for. Give a wider model.</source>
      <translation>El modelo de superficie termina o tiene un hueco cerca. Los edificios o árboles que haya allí podrían quitar el {share:.0%} de la luz, y solo el límite inferior del intervalo lo tiene en cuenta. Indique un modelo más amplio.</translation>
    </message>
    <message>
      <source>The surface model has no height here. Move the point, or give a model that covers it.</source>
      <translation>El modelo de superficie no tiene altura aquí. Mueva el punto o indique un modelo que lo cubra.</translation>
    </message>
    <message>
      <source>The surface model has no heights here. Give a model that covers it.</source>
      <translation>El modelo de superficie no tiene alturas aquí. Indique un modelo que cubra este lugar.</translation>
    </message>
    <message>
      <source>The surface model has no heights on roof face {face}. Give a model that covers it.</source>
      <translation>El modelo de superficie no tiene alturas en el faldón {face}. Indique un modelo que lo cubra.</translation>
    </message>
    <message>
      <source>The surface model holds no heights, or very few. Check its no-data value, or crop it.</source>
      <translation>El modelo de superficie no contiene alturas, o contiene muy pocas. Compruebe su valor sin datos o recórtelo.</translation>
    </message>
    <message>
      <source>The surface model is rough here, so the point seems to stand on top of a tree. If you meant the roof or the ground beneath, it gets less light than this. Move it, or take a photo.</source>
      <translation>El modelo de superficie es irregular aquí, así que el punto parece estar en lo alto de un árbol. Si se refería a la cubierta o al suelo de debajo, allí llega menos luz que esta. Mueva el punto o tome una foto.</translation>
    </message>
    <message>
      <source>The surface model is too coarse to show a roof's details.</source>
      <translation>El modelo de superficie tiene muy poca resolución para mostrar los detalles de una cubierta.</translation>
    </message>
    <message>
      <source>The surface model names no CRS, so it is taken as {name}.</source>
      <translation>El modelo de superficie no indica su SRC, así que se supone {name}.</translation>
    </message>
    <message>
      <source>The surface model seems to be bare ground, so buildings and trees cast no shade. Give a surface model (DSM), not a terrain model (DTM).</source>
      <translation>El modelo de superficie parece ser de suelo desnudo, así que los edificios y los árboles no proyectan sombra. Indique un modelo de superficie (MDS), no un modelo del terreno (MDT).</translation>
    </message>
    <message>
      <source>The surface model seems to lack buildings and trees.</source>
      <translation>Parece que al modelo de superficie le faltan los edificios y los árboles.</translation>
    </message>
    <message>
      <source>The surface model shows no roof face here. The building may be newer than the model, very small, or under trees. Draw its roof faces by hand.</source>
      <translation>El modelo de superficie no muestra aquí ningún faldón. Puede que el edificio sea posterior al modelo, muy pequeño o esté bajo árboles. Dibuje sus faldones a mano.</translation>
    </message>
    <message>
      <source>The surface model suggests that the photo was taken {distance_m:.0f} m from this point, at a bearing of {bearing_deg:.0f}°. Check the position that was given.</source>
      <translation>El modelo de superficie sugiere que la foto se tomó a {distance_m:.0f} m de este punto, con un rumbo de {bearing_deg:.0f}°. Compruebe la posición indicada.</translation>
    </message>
    <message>
      <source>The surface model's cells are {cell_m:.1f} m wide, which is too coarse for roofs. Use cells of 1 m or less, or take a photo.</source>
      <translation>Las celdas del modelo de superficie miden {cell_m:.1f} m, demasiado para cubiertas. Use celdas de 1 m o menos, o tome una foto.</translation>
    </message>
    <message>
      <source>The surface model's heights are doubtful.</source>
      <translation>Las alturas del modelo de superficie son dudosas.</translation>
    </message>
    <message>
      <source>The survey had {count} points, and {added} were added. Photos that were left out because you deleted their points: {deleted}.</source>
      <translation>El estudio tenía {count} puntos y se añadieron {added}. Fotos omitidas porque usted eliminó sus puntos: {deleted}.</translation>
    </message>
    <message>
      <source>The survey has no layer “{layer}”.</source>
      <translation>El estudio no tiene la capa «{layer}».</translation>
    </message>
    <message>
      <source>The system has {panels} panels and {kwp:.2f} kWp.</source>
      <translation>El sistema tiene {panels} paneles y {kwp:.2f} kWp.</translation>
    </message>
    <message>
      <source>The tiles of SURFACE lie too far apart. Give those of one region.</source>
      <translation>Las teselas de SURFACE están demasiado separadas. Indique las de una sola región.</translation>
    </message>
    <message>
      <source>The tilt and azimuth of roof face {face} cannot be read. {problem}</source>
      <translation>No se pueden leer la inclinación y el acimut del faldón {face}. {problem}</translation>
    </message>
    <message>
      <source>The tilt and azimuth that get most light in this shade</source>
      <translation>La inclinación y el acimut que más irradiación reciben con estas sombras</translation>
    </message>
    <message>
      <source>The tilt, the azimuth and the direction of the photo's top edge may be names of fields or, in QGIS, expressions. A layer from SkyShade's own project for QField and Mergin Maps needs none of them.</source>
      <translation>La inclinación, el acimut y la dirección del borde superior de la foto pueden ser nombres de campos o, en QGIS, expresiones. Una capa del proyecto de SkyShade para QField y Mergin Maps no necesita ninguno de ellos.</translation>
    </message>
    <message>
      <source>The time zone of the hourly figures, such as Asia/Tokyo or +05:30. Daylight saving is never applied. If empty, each point uses its local time zone.</source>
      <translation>La zona horaria de los valores horarios, como Asia/Tokyo o +05:30. Nunca se aplica el horario de verano. Si se deja vacío, cada punto usa su zona horaria local.</translation>
    </message>
    <message>
      <source>The time zone that the camera's clock was set to, if the photos do not say. Write it like Europe/Paris or +05:30.</source>
      <translation>La zona horaria en la que estaba el reloj de la cámara, si las fotos no la indican. Escríbala como Europe/Paris o +05:30.</translation>
    </message>
    <message>
      <source>The times in {name} did not fit the sun, so they were moved by {minutes:+d} minutes.</source>
      <translation>Las horas de {name} no encajaban con el sol, así que se desplazaron {minutes:+d} minutos.</translation>
    </message>
    <message>
      <source>The trees were bare. In leaf they will shade more.</source>
      <translation>Los árboles estaban sin hojas. Con hojas darán más sombra.</translation>
    </message>
    <message>
      <source>The trees were bare. The summer's figures allow for leaves.</source>
      <translation>Los árboles estaban sin hojas. Los valores del verano tienen en cuenta las hojas.</translation>
    </message>
    <message>
      <source>The true figure should lie in this range nine times in ten. It allows for errors in measuring the shade, but not for the weather, which differs from year to year.</source>
      <translation>El valor real debería estar en este intervalo nueve de cada diez veces. Tiene en cuenta los errores al medir las sombras, pero no la meteorología, que varía de un año a otro.</translation>
    </message>
    <message>
      <source>The verdict is too close to call: the true value lies between {lo:.1%} and {hi:.1%}. Check north and level in the Inspector, or take the photos again with a levelled camera.</source>
      <translation>El resultado es demasiado ajustado para dar un dictamen: el valor real está entre el {lo:.1%} y el {hi:.1%}. Compruebe el norte y la nivelación en el Inspector, o repita las fotos con la cámara nivelada.</translation>
    </message>
    <message>
      <source>The view straight up from this spot, worked out from your photos. Obstacles are purple. The yellow lines are the sun's path in each month.</source>
      <translation>La vista hacia arriba desde este lugar, calculada a partir de sus fotos. Los obstáculos aparecen en morado. Las líneas amarillas son la trayectoria del sol en cada mes.</translation>
    </message>
    <message>
      <source>The view straight up. Obstacles are tinted purple.</source>
      <translation>La vista hacia arriba. Los obstáculos están coloreados de morado.</translation>
    </message>
    <message>
      <source>The weather data is from a place over 100 km away.</source>
      <translation>Los datos meteorológicos son de un lugar a más de 100 km.</translation>
    </message>
    <message>
      <source>The weather file {name}.</source>
      <translation>El archivo meteorológico {name}.</translation>
    </message>
    <message>
      <source>The weather is a cloudless year, so the figures in kWh stay empty.</source>
      <translation>La meteorología es un año sin nubes, así que los valores en kWh quedan vacíos.</translation>
    </message>
    <message>
      <source>The weather is a cloudless year.</source>
      <translation>La meteorología es un año sin nubes.</translation>
    </message>
    <message>
      <source>The what-if was not applied to this point.</source>
      <translation>El escenario no se aplicó a este punto.</translation>
    </message>
    <message>
      <source>The yellow lines are the paths of the sun.</source>
      <translation>Las líneas amarillas son las trayectorias del sol.</translation>
    </message>
    <message>
      <source>The yield is for panels with optimisers or micro-inverters. With a plain string inverter, expect about {kwh} kWh.</source>
      <translation>La producción corresponde a paneles con optimizadores o microinversores. Con un inversor de string convencional, cabe esperar unos {kwh} kWh.</translation>
    </message>
    <message>
      <source>There is no horizon file in {source}. Choose a .csv, .txt, .hor or .json file, or a folder of them.</source>
      <translation>No hay ningún archivo de horizonte en {source}. Elija un archivo .csv, .txt, .hor o .json, o una carpeta que los contenga.</translation>
    </message>
    <message>
      <source>There is no lens file at {path}. Check the path.</source>
      <translation>No hay ningún archivo de objetivo en {path}. Compruebe la ruta.</translation>
    </message>
    <message>
      <source>There is no photo in {source}. Choose a folder of JPEG, PNG, TIFF, WebP, JPEG 2000 or HEIC files.</source>
      <translation>No hay ninguna foto en {source}. Elija una carpeta con archivos JPEG, PNG, TIFF, WebP, JPEG 2000 o HEIC.</translation>
    </message>
    <message>
      <source>There is no raster or point cloud at {path}. Check the name.</source>
      <translation>No hay ningún ráster ni nube de puntos en {path}. Compruebe el nombre.</translation>
    </message>
    <message>
      <source>There is no verdict until you give a tilt and an azimuth for the array or for each of its points.</source>
      <translation>No habrá dictamen hasta que indique una inclinación y un acimut para el generador o para cada uno de sus puntos.</translation>
    </message>
    <message>
      <source>These are the first {shown} of {count} points. Select others to see them.</source>
      <translation>Estos son los primeros {shown} de {count} puntos. Seleccione otros para verlos.</translation>
    </message>
    <message>
      <source>These cells were typed by hand and are kept: {names}. Empty them to have them calculated again.</source>
      <translation>Estas celdas se escribieron a mano y se conservan: {names}. Vacíelas para que se calculen de nuevo.</translation>
    </message>
    <message>
      <source>These columns of {file} were not used: {titles}.</source>
      <translation>Estas columnas de {file} no se usaron: {titles}.</translation>
    </message>
    <message>
      <source>These figures are a what-if, not what was photographed.</source>
      <translation>Estos valores son de un escenario, no de lo que se fotografió.</translation>
    </message>
    <message>
      <source>These figures are from an earlier calculation, so there is no hourly chart.</source>
      <translation>Estos valores son de un cálculo anterior, así que no hay gráfico horario.</translation>
    </message>
    <message>
      <source>These photos are too few or too alike to measure the lens: its horizon is uncertain by more than {limit_deg:g}°. Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Estas fotos son muy pocas o demasiado parecidas para medir el objetivo: su horizonte tiene una incertidumbre de más de {limit_deg:g}°. Tome de 10 a 20 fotos con el damero inclinado de distintas formas, también cerca del borde del círculo.</translation>
    </message>
    <message>
      <source>These photos do not show the edge of the lens's circle, so its field of view was not measured. A sky photo that shows that edge gets its field of view from it.</source>
      <translation>Estas fotos no muestran el borde del círculo del objetivo, así que no se midió su campo de visión. En una foto del cielo que muestre ese borde, el campo de visión se obtiene de él.</translation>
    </message>
    <message>
      <source>These rows of {file} name none of the files, and were not used: {rows}.</source>
      <translation>Estas filas de {file} no nombran ninguno de los archivos y no se usaron: {rows}.</translation>
    </message>
    <message>
      <source>They are drawn on the map.</source>
      <translation>Se dibujan en el mapa.</translation>
    </message>
    <message>
      <source>They go into the folders photos and masks. The photo's circle fills each square, and a panorama is turned into a view that looks up.</source>
      <translation>Van a las carpetas photos y masks. El círculo de la foto llena cada cuadrado, y una panorámica se convierte en una vista hacia arriba.</translation>
    </message>
    <message>
      <source>They yield {kwh} kWh a year (range: {low:.0f} to {high:.0f}).</source>
      <translation>Producen {kwh} kWh al año (intervalo: de {low:.0f} a {high:.0f}).</translation>
    </message>
    <message>
      <source>This camera's other photos get the same correction of their compass. Photos nearby that have no north get it from the skyline that they share.</source>
      <translation>Las demás fotos de esta cámara reciben la misma corrección de la brújula. Las fotos cercanas sin norte lo obtienen del perfil de obstáculos que comparten.</translation>
    </message>
    <message>
      <source>This camera's photos fit a field of view of {fov_deg:.0f}° ({projection}) far better than the one that you gave, so {fov_deg:.0f}° was used. Give it as FOV next time, or calibrate the lens.</source>
      <translation>Las fotos de esta cámara encajan mucho mejor con un campo de visión de {fov_deg:.0f}° ({projection}) que con el que indicó, así que se usó {fov_deg:.0f}°. Indíquelo como FOV la próxima vez o calibre el objetivo.</translation>
    </message>
    <message>
      <source>This is a small copy of {photo}, which has its own row. You can delete this one.</source>
      <translation>Esta es una copia pequeña de {photo}, que tiene su propia fila. Puede eliminar esta.</translation>
    </message>
    <message>
      <source>This is a what-if: the figures include changes that are not in the photos.</source>
      <translation>Esto es un escenario: los valores incluyen cambios que no están en las fotos.</translation>
    </message>
    <message>
      <source>This is an unstitched dual fisheye picture. Export it as an equirectangular panorama with the camera's software.</source>
      <translation>Es una imagen de doble ojo de pez sin unir. Expórtela como panorámica equirrectangular con el programa de la cámara.</translation>
    </message>
    <message>
      <source>This is not a 360° panorama. Only equirectangular pictures are converted.</source>
      <translation>No es una panorámica de 360°. Solo se convierten imágenes equirrectangulares.</translation>
    </message>
    <message>
      <source>This layout has one panel of {kwp:.2f} kWp</source>
      <translation>Esta distribución tiene un panel de {kwp:.2f} kWp</translation>
    </message>
    <message>
      <source>This layout has {panels} panels, {kwp:.2f} kWp in all</source>
      <translation>Esta distribución tiene {panels} paneles, {kwp:.2f} kWp en total</translation>
    </message>
    <message>
      <source>This looks like an ordinary photo: it has no fisheye circle and is not a 360° panorama. If it is a fisheye photo, say where its circle is with DISK.</source>
      <translation>Parece una foto normal: no tiene círculo de ojo de pez ni es una panorámica de 360°. Si es una foto de ojo de pez, indique dónde está su círculo con DISK.</translation>
    </message>
    <message>
      <source>This needs panels with kWh, and so real weather data.</source>
      <translation>Para esto hacen falta paneles con kWh y, por tanto, datos meteorológicos reales.</translation>
    </message>
    <message>
      <source>This run needs {requests} billable requests, for {pictures} panoramas.</source>
      <translation>Esta ejecución necesita {requests} peticiones facturables, para {pictures} panorámicas.</translation>
    </message>
    <message>
      <source>This spot is not on a roof face.</source>
      <translation>Este lugar no está en un faldón.</translation>
    </message>
    <message>
      <source>Threshold (0 to 1)</source>
      <translation>Umbral (de 0 a 1)</translation>
    </message>
    <message>
      <source>Threshold for black and white (0 to 1)</source>
      <translation>Umbral para blanco y negro (de 0 a 1)</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>Inclinación</translation>
    </message>
    <message>
      <source>Tilt (°)</source>
      <translation>Inclinación (°)</translation>
    </message>
    <message>
      <source>Tilt / azimuth</source>
      <translation>Inclinación / acimut</translation>
    </message>
    <message>
      <source>Tilt and azimuth from</source>
      <translation>Origen de la inclinación y el acimut</translation>
    </message>
    <message>
      <source>Tilt and orientation factor</source>
      <translation>Factor de inclinación y orientación</translation>
    </message>
    <message>
      <source>Tilt of racks (°)</source>
      <translation>Inclinación de las estructuras (°)</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Zona horaria</translation>
    </message>
    <message>
      <source>Tints whatever SkyShade takes for an obstacle</source>
      <translation>Colorea todo lo que SkyShade considera un obstáculo</translation>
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
      <source>To check: {count}</source>
      <translation>Por revisar: {count}</translation>
    </message>
    <message>
      <source>To check: {number} of {count}</source>
      <translation>Por revisar: {number} de {count}</translation>
    </message>
    <message>
      <source>To clear a part of the sky, give both SECTOR_FROM and SECTOR_TO. From 0 to 360 is all round.</source>
      <translation>Para despejar una parte del cielo, indique tanto SECTOR_FROM como SECTOR_TO. De 0 a 360 es la vuelta completa.</translation>
    </message>
    <message>
      <source>To elevation</source>
      <translation>Hasta la elevación</translation>
    </message>
    <message>
      <source>To get kWh, choose a weather file or go online</source>
      <translation>Para obtener kWh, elija un archivo meteorológico o conéctese</translation>
    </message>
    <message>
      <source>To get monthly figures, set north in the Inspector, or give HEADING in Recalculate.</source>
      <translation>Para obtener valores mensuales, fije el norte en el Inspector o indique HEADING en «Recalcular».</translation>
    </message>
    <message>
      <source>To pass: {rule}. A pass is not an approval by any incentive programme.</source>
      <translation>Para cumplir: {rule}. Cumplir no supone la aprobación de ningún programa de incentivos.</translation>
    </message>
    <message>
      <source>Too small or too shaded</source>
      <translation>Demasiado pequeño o con demasiada sombra</translation>
    </message>
    <message>
      <source>Top edge: {heading_deg:.0f}°</source>
      <translation>Borde superior: {heading_deg:.0f}°</translation>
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
      <source>Total solar resource fraction: the light that a spot gets, as a share of what an unshaded panel at the ideal angle would get. It counts direction as well as shade.</source>
      <translation>Fracción total del recurso solar: la luz que recibe un lugar, como fracción de la que recibiría un panel sin sombras con el ángulo ideal. Tiene en cuenta tanto la orientación como las sombras.</translation>
    </message>
    <message>
      <source>Towards the equator (east is -90), as in PVsyst</source>
      <translation>Hacia el ecuador (el este es -90), como en PVsyst</translation>
    </message>
    <message>
      <source>Trace the roof's faces on the map</source>
      <translation>Trace los faldones de la cubierta en el mapa</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Árbol</translation>
    </message>
    <message>
      <source>Tree heights (canopy model)</source>
      <translation>Alturas de los árboles (modelo de copas)</translation>
    </message>
    <message>
      <source>Trees that sky shows through count as solid during the months in leaf.</source>
      <translation>Los árboles que dejan ver el cielo cuentan como opacos en los meses con hojas.</translation>
    </message>
    <message>
      <source>Tries another tilt and azimuth. Nothing is saved.</source>
      <translation>Prueba otra inclinación y otro acimut. No se guarda nada.</translation>
    </message>
    <message>
      <source>Try the sample survey…</source>
      <translation>Probar el estudio de ejemplo…</translation>
    </message>
    <message>
      <source>Trying the packages inside QGIS…</source>
      <translation>Probando los paquetes dentro de QGIS…</translation>
    </message>
    <message>
      <source>Turning {name} into a raster. This is done only once.</source>
      <translation>Convirtiendo {name} en un ráster. Solo se hace una vez.</translation>
    </message>
    <message>
      <source>Turns 360° panoramas into fisheye views that look straight up and keep their geotag.</source>
      <translation>Convierte panorámicas de 360° en vistas cenitales de ojo de pez que conservan su geoetiqueta.</translation>
    </message>
    <message>
      <source>Turns a folder of geotagged fisheye photos or 360° panoramas into points with solar access, yield, monthly shading and sky view factor.</source>
      <translation>Convierte una carpeta de fotos de ojo de pez o panorámicas de 360° geoetiquetadas en puntos con acceso solar, producción, sombreado mensual y factor de visión del cielo.</translation>
    </message>
    <message>
      <source>Turns horizon files from SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which can then be used like those from photos.</source>
      <translation>Convierte archivos de horizonte de SunEye, PVGIS, PVsyst o PV*SOL en puntos evaluados, que después se pueden usar como los de las fotos.</translation>
    </message>
    <message>
      <source>Two outputs have the same name, {path}. Give each its own.</source>
      <translation>Dos salidas tienen el mismo nombre, {path}. Dé a cada una el suyo.</translation>
    </message>
    <message>
      <source>Type the face's pitch first: degrees such as 30, or 6/12.</source>
      <translation>Escriba antes la pendiente del faldón: en grados, como 30, o como 6/12.</translation>
    </message>
    <message>
      <source>Type the height in metres, such as 1.2.</source>
      <translation>Escriba la altura en metros, como 1.2.</translation>
    </message>
    <message>
      <source>Type the pitch, then trace each face on an aerial photo or a base map. Click both ends of its eave (the low edge), and then its ridge.</source>
      <translation>Escriba la pendiente y trace cada faldón sobre una foto aérea o un mapa base. Haga clic en los dos extremos de su alero (el borde bajo) y después en su cumbrera.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Sin decidir</translation>
    </message>
    <message>
      <source>Undecided: the survey cannot tell whether the array passes.</source>
      <translation>Sin decidir: el estudio no permite saber si el generador cumple.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Unit of the surface model's heights</source>
      <translation>Unidad de las alturas del modelo de superficie</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Desconocido</translation>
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
      <source>Usable area</source>
      <translation>Superficie útil</translation>
    </message>
    <message>
      <source>Uses the camera's own compass. If north then looks wrong, turn it by 90°.</source>
      <translation>Usa la brújula de la propia cámara. Si después el norte parece incorrecto, gírelo 90°.</translation>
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
      <source>We recommend one panel of {kwp:.2f} kWp</source>
      <translation>Recomendamos un panel de {kwp:.2f} kWp</translation>
    </message>
    <message>
      <source>We recommend {panels} panels, {kwp:.2f} kWp in all</source>
      <translation>Recomendamos {panels} paneles, {kwp:.2f} kWp en total</translation>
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
      <source>What if a tree were felled?</source>
      <translation>¿Y si se talara un árbol?</translation>
    </message>
    <message>
      <source>What if: bare trees are in leaf</source>
      <translation>Escenario: los árboles desnudos tienen hojas</translation>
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
      <source>What if: height of the points (m)</source>
      <translation>Escenario: altura de los puntos (m)</translation>
    </message>
    <message>
      <source>What if: height of the polygons (m)</source>
      <translation>Escenario: altura de los polígonos (m)</translation>
    </message>
    <message>
      <source>What if: planned buildings and trees</source>
      <translation>Escenario: edificios y árboles proyectados</translation>
    </message>
    <message>
      <source>What if: trees and buildings to remove</source>
      <translation>Escenario: árboles y edificios que quitar</translation>
    </message>
    <message>
      <source>What if: underside of the polygons (m)</source>
      <translation>Escenario: cara inferior de los polígonos (m)</translation>
    </message>
    <message>
      <source>What if: {change}.</source>
      <translation>Escenario: {change}.</translation>
    </message>
    <message>
      <source>What looks like the sun is {gap_deg:.0f}° too high for the photo's time. Check the camera's clock and FOV.</source>
      <translation>Lo que parece el sol está {gap_deg:.0f}° más alto de lo que corresponde a la hora de la foto. Compruebe el reloj de la cámara y FOV.</translation>
    </message>
    <message>
      <source>What looks like the sun is {gap_deg:.0f}° too low for the photo's time. Check the camera's clock and FOV.</source>
      <translation>Lo que parece el sol está {gap_deg:.0f}° más bajo de lo que corresponde a la hora de la foto. Compruebe el reloj de la cámara y FOV.</translation>
    </message>
    <message>
      <source>What must reach the threshold.</source>
      <translation>Lo que debe alcanzar el umbral.</translation>
    </message>
    <message>
      <source>What the map shows.</source>
      <translation>Lo que muestra el mapa.</translation>
    </message>
    <message>
      <source>When a camera points up, its compass reading can be out by 90° or 180°. Set north for one photo in the Inspector, which can then correct the others.</source>
      <translation>Cuando una cámara apunta hacia arriba, la lectura de su brújula puede desviarse 90° o 180°. Fije el norte de una foto en el Inspector, que después podrá corregir las demás.</translation>
    </message>
    <message>
      <source>When the light is lost</source>
      <translation>Cuándo se pierde la irradiación</translation>
    </message>
    <message>
      <source>Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is PVGIS, or the cloudless year when SkyShade is set to work offline.</source>
      <translation>Donde PVGIS no tiene datos se usa NASA POWER. Si no elige nada, se usa PVGIS, o el año sin nubes cuando SkyShade está configurado para trabajar sin conexión.</translation>
    </message>
    <message>
      <source>Where a photo would help</source>
      <translation>Dónde ayudaría una foto</translation>
    </message>
    <message>
      <source>Where one more photo helps most</source>
      <translation>Dónde ayuda más otra foto</translation>
    </message>
    <message>
      <source>Where that part ends, going clockwise: 350 to 10 crosses north. Give a number, or the name of a field.</source>
      <translation>Dónde termina esa parte, en sentido horario: de 350 a 10 cruza el norte. Indique un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>Where the part of the sky to be cleared starts, clockwise from true north. Give a number, or the name of a field.</source>
      <translation>Dónde empieza la parte del cielo que se va a despejar, en sentido horario desde el norte geográfico. Indique un número o el nombre de un campo.</translation>
    </message>
    <message>
      <source>Where to look for photos that have been moved.</source>
      <translation>Dónde buscar las fotos que se han movido.</translation>
    </message>
    <message>
      <source>Where to look for the photos, if they are not beside the project or the layer.</source>
      <translation>Dónde buscar las fotos, si no están junto al proyecto ni junto a la capa.</translation>
    </message>
    <message>
      <source>Whichever holds more</source>
      <translation>Como quepan más</translation>
    </message>
    <message>
      <source>Why unmatched</source>
      <translation>Motivo de no asignación</translation>
    </message>
    <message>
      <source>Width of the range</source>
      <translation>Amplitud del intervalo</translation>
    </message>
    <message>
      <source>Width of the views (px)</source>
      <translation>Ancho de las vistas (px)</translation>
    </message>
    <message>
      <source>Will be created beside the photos</source>
      <translation>Se creará junto a las fotos</translation>
    </message>
    <message>
      <source>With a surface model and no roof faces, the whole model is mapped. Each cell then has its own slope, unless you give a tilt and azimuth. If you cancel a large map, run it again and it carries on.</source>
      <translation>Con un modelo de superficie y sin faldones, se cartografía todo el modelo. Cada celda tiene entonces su propia pendiente, salvo que indique una inclinación y un acimut. Si cancela un mapa grande, ejecútelo de nuevo y continuará.</translation>
    </message>
    <message>
      <source>With both photos and a surface model, grown or felled trees and new buildings come from the photos, and street panoramas count too. The band dsm_gap shows where the model is out of date.</source>
      <translation>Con fotos y un modelo de superficie a la vez, los árboles crecidos o talados y los edificios nuevos se toman de las fotos, y las panorámicas de calle también cuentan. La banda dsm_gap muestra dónde está desactualizado el modelo.</translation>
    </message>
    <message>
      <source>Without them, the system would make about {kwh} kWh a year ({low} to {high}).</source>
      <translation>Sin ellos, la instalación produciría unos {kwh} kWh al año (de {low} a {high}).</translation>
    </message>
    <message>
      <source>Without this tree, these panels would make up to {gain} kWh more a year: {felled} instead of {today} kWh. The gain is less if something else stands behind the tree.</source>
      <translation>Sin este árbol, estos paneles producirían hasta {gain} kWh más al año: {felled} en lugar de {today} kWh. La ganancia es menor si hay algo más detrás del árbol.</translation>
    </message>
    <message>
      <source>Without weather data, the shade is worked out for a cloudless year, with no kWh.</source>
      <translation>Sin datos meteorológicos, las sombras se calculan para un año sin nubes, sin kWh.</translation>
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
      <source>Worst solar access</source>
      <translation>Peor acceso solar</translation>
    </message>
    <message>
      <source>Write the PDF for your client</source>
      <translation>Cree el PDF para su cliente</translation>
    </message>
    <message>
      <source>Write the report</source>
      <translation>Crear el informe</translation>
    </message>
    <message>
      <source>Writes a PDF for the client: the roof map with the panels, the system's yield, a conclusion, and a page for each roof face and each point.</source>
      <translation>Crea un PDF para el cliente: el mapa de cubierta con los paneles, la producción del sistema, una conclusión y una página por cada faldón y cada punto.</translation>
    </message>
    <message>
      <source>Writes a project for QField or Mergin Maps, with a form for each photo of the sky.</source>
      <translation>Crea un proyecto para QField o Mergin Maps, con un formulario para cada foto del cielo.</translation>
    </message>
    <message>
      <source>Writes a square photo and its mask for each point that was corrected in the Inspector. Use them to train a sky detection model of your own.</source>
      <translation>Guarda una foto cuadrada y su máscara por cada punto corregido en el Inspector. Úselas para entrenar su propio modelo de detección del cielo.</translation>
    </message>
    <message>
      <source>Writes each face's shading for PVsyst, PV*SOL, HelioScope, SAM and PVGIS.</source>
      <translation>Guarda el sombreado de cada faldón para PVsyst, PV*SOL, HelioScope, SAM y PVGIS.</translation>
    </message>
    <message>
      <source>Writes horizon files for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), shading tables for SAM, and hourly irradiance.</source>
      <translation>Guarda archivos de horizonte para PVGIS, PVsyst, PV*SOL y HelioScope (como archivo de SunEye), tablas de sombreado para SAM y la irradiancia horaria.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Año</translation>
    </message>
    <message>
      <source>Yield</source>
      <translation>Producción</translation>
    </message>
    <message>
      <source>Yield lost a year</source>
      <translation>Producción perdida al año</translation>
    </message>
    <message>
      <source>Yield of the building</source>
      <translation>Producción del edificio</translation>
    </message>
    <message>
      <source>Yield without optimisers</source>
      <translation>Producción sin optimizadores</translation>
    </message>
    <message>
      <source>Yield, April</source>
      <translation>Producción, abril</translation>
    </message>
    <message>
      <source>Yield, August</source>
      <translation>Producción, agosto</translation>
    </message>
    <message>
      <source>Yield, December</source>
      <translation>Producción, diciembre</translation>
    </message>
    <message>
      <source>Yield, February</source>
      <translation>Producción, febrero</translation>
    </message>
    <message>
      <source>Yield, January</source>
      <translation>Producción, enero</translation>
    </message>
    <message>
      <source>Yield, July</source>
      <translation>Producción, julio</translation>
    </message>
    <message>
      <source>Yield, June</source>
      <translation>Producción, junio</translation>
    </message>
    <message>
      <source>Yield, March</source>
      <translation>Producción, marzo</translation>
    </message>
    <message>
      <source>Yield, May</source>
      <translation>Producción, mayo</translation>
    </message>
    <message>
      <source>Yield, November</source>
      <translation>Producción, noviembre</translation>
    </message>
    <message>
      <source>Yield, October</source>
      <translation>Producción, octubre</translation>
    </message>
    <message>
      <source>Yield, September</source>
      <translation>Producción, septiembre</translation>
    </message>
    <message>
      <source>Yield, high end</source>
      <translation>Producción, límite superior</translation>
    </message>
    <message>
      <source>Yield, low end</source>
      <translation>Producción, límite inferior</translation>
    </message>
    <message>
      <source>Yields need real weather: choose WEATHER or give WEATHER_FILE.</source>
      <translation>La producción requiere datos meteorológicos reales: elija WEATHER o indique WEATHER_FILE.</translation>
    </message>
    <message>
      <source>You are not allowed to read the file. Check its permissions.</source>
      <translation>No tiene permiso para leer el archivo. Compruebe sus permisos.</translation>
    </message>
    <message>
      <source>You can also ask what if: remove a tree or building that you have drawn on the map, clear a part of the sky, put bare trees in leaf, or add planned buildings and trees. The changed points become a new layer that shows what each one gains, and the wedges then show the obstacles that are left. The input is never changed.</source>
      <translation>También puede probar un escenario: quitar un árbol o un edificio que haya dibujado en el mapa, despejar una parte del cielo, cubrir de hojas los árboles desnudos o añadir edificios y árboles proyectados. Los puntos modificados forman una capa nueva que muestra lo que gana cada uno, y los sectores muestran entonces los obstáculos que quedan. La entrada nunca se modifica.</translation>
    </message>
    <message>
      <source>Your corrections are taken back. Click Save to keep it so, or Undo.</source>
      <translation>Se han revertido sus correcciones. Haga clic en «Guardar» para dejarlo así, o en «Deshacer».</translation>
    </message>
    <message>
      <source>Your corrections at {count} of the points stay in the input, but are not in the output. To keep them, use Recalculate instead.</source>
      <translation>Sus correcciones en {count} de los puntos siguen en la entrada, pero no están en la salida. Para conservarlas, use «Recalcular» en su lugar.</translation>
    </message>
    <message>
      <source>Your name or company.</source>
      <translation>Su nombre o su empresa.</translation>
    </message>
    <message>
      <source>Your own masks, used instead of SkyShade's sky detection. Each is a PNG that is white for sky, with the same name and subfolder as its photo.</source>
      <translation>Sus propias máscaras, que se usan en lugar de la detección del cielo de SkyShade. Cada una es un PNG con el cielo en blanco, con el mismo nombre y la misma subcarpeta que su foto.</translation>
    </message>
    <message>
      <source>Your own words, under the conclusion.</source>
      <translation>Su propio texto, debajo de la conclusión.</translation>
    </message>
    <message>
      <source>Zoom in past 1:{scale} for the bars</source>
      <translation>Acerque más allá de 1:{scale} para ver las barras</translation>
    </message>
    <message>
      <source>a YAML file needs the Python package PyYAML, which is missing</source>
      <translation>un archivo YAML necesita el paquete de Python PyYAML, que falta</translation>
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
      <source>azimuth and height; south is 0 and east is -90 in both hemispheres</source>
      <translation>acimut y altura; el sur es 0 y el este -90 en ambos hemisferios</translation>
    </message>
    <message>
      <source>cleared from {from_deg:g}° to {to_deg:g}° down to {lower_to_deg:g}°</source>
      <translation>despejado de {from_deg:g}° a {to_deg:g}° hasta una elevación de {lower_to_deg:g}°</translation>
    </message>
    <message>
      <source>compass azimuths from true north; east is 90</source>
      <translation>acimuts de brújula desde el norte geográfico; el este es 90</translation>
    </message>
    <message>
      <source>corrected by hand</source>
      <translation>corregido a mano</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>d 'de' MMMM 'de' yyyy</translation>
    </message>
    <message>
      <source>hatched: outside the photo</source>
      <translation>rayado: fuera de la foto</translation>
    </message>
    <message>
      <source>heights at steps of one degree, clockwise from north</source>
      <translation>alturas en pasos de un grado, en sentido horario desde el norte</translation>
    </message>
    <message>
      <source>it has no hours</source>
      <translation>no contiene valores horarios</translation>
    </message>
    <message>
      <source>it has {count} lines of numbers where OCamCalib writes 5</source>
      <translation>tiene {count} líneas de números y OCamCalib escribe 5</translation>
    </message>
    <message>
      <source>it holds no calibration in a known format</source>
      <translation>no contiene ninguna calibración en un formato conocido</translation>
    </message>
    <message>
      <source>it holds one of OpenCV's other camera models, not that of cv2.fisheye</source>
      <translation>contiene otro modelo de cámara de OpenCV, no el de cv2.fisheye</translation>
    </message>
    <message>
      <source>it is busy, HTTP {status}</source>
      <translation>el servicio está saturado, HTTP {status}</translation>
    </message>
    <message>
      <source>it is over {megabytes} MB, far more than a calibration</source>
      <translation>supera los {megabytes} MB, mucho más que una calibración</translation>
    </message>
    <message>
      <source>it sent something other than a list of pictures</source>
      <translation>la respuesta no era una lista de imágenes</translation>
    </message>
    <message>
      <source>it sent something other than a picture's description</source>
      <translation>la respuesta no era la descripción de una imagen</translation>
    </message>
    <message>
      <source>it sent something other than a whole picture</source>
      <translation>la respuesta no era una imagen completa</translation>
    </message>
    <message>
      <source>its JSON is broken on line {line} ({cause})</source>
      <translation>su JSON está dañado en la línea {line} ({cause})</translation>
    </message>
    <message>
      <source>its XML is broken ({cause})</source>
      <translation>su XML está dañado ({cause})</translation>
    </message>
    <message>
      <source>its address is not a web address</source>
      <translation>su dirección no es una dirección web</translation>
    </message>
    <message>
      <source>its address is not https, so others could read the key</source>
      <translation>su dirección no es https, así que otros podrían leer la clave</translation>
    </message>
    <message>
      <source>its affine terms are far from those of any camera</source>
      <translation>sus términos afines distan mucho de los de cualquier cámara</translation>
    </message>
    <message>
      <source>its camera matrix is not of the form [fx s cx; 0 fy cy; 0 0 1]</source>
      <translation>su matriz de cámara no tiene la forma [fx s cx; 0 fy cy; 0 0 1]</translation>
    </message>
    <message>
      <source>its centre lies outside its image</source>
      <translation>su centro queda fuera de la imagen</translation>
    </message>
    <message>
      <source>its format version, {version:g}, needs a newer SkyShade</source>
      <translation>su versión de formato, {version:g}, necesita un SkyShade más reciente</translation>
    </message>
    <message>
      <source>its quota is used up</source>
      <translation>se ha agotado la cuota</translation>
    </message>
    <message>
      <source>its rate limit is reached</source>
      <translation>se ha alcanzado el límite de solicitudes</translation>
    </message>
    <message>
      <source>its rim has no radius</source>
      <translation>su círculo no tiene radio</translation>
    </message>
    <message>
      <source>kWh need weather data</source>
      <translation>Los kWh requieren datos meteorológicos</translation>
    </message>
    <message>
      <source>kWh per kWp</source>
      <translation>kWh por kWp</translation>
    </message>
    <message>
      <source>kWh per kWp lost a year</source>
      <translation>kWh por kWp perdidos al año</translation>
    </message>
    <message>
      <source>kWh/kWp</source>
      <translation>kWh/kWp</translation>
    </message>
    <message>
      <source>kWp</source>
      <translation>kWp</translation>
    </message>
    <message>
      <source>level</source>
      <translation>horizontal</translation>
    </message>
    <message>
      <source>levelling</source>
      <translation>nivelación</translation>
    </message>
    <message>
      <source>line {line} is not valid YAML ({cause})</source>
      <translation>la línea {line} no es YAML válido ({cause})</translation>
    </message>
    <message>
      <source>mean TSRF</source>
      <translation>TSRF medio</translation>
    </message>
    <message>
      <source>mean W/m2 on the plane in the hour that starts at each time, with shade and (open_) without; dc is W per kWp after reflection and heat alone</source>
      <translation>W/m2 medios sobre el panel en la hora que empieza en cada instante, con sombra y (open_) sin ella; dc son W por kWp, solo tras las pérdidas por reflexión y calor</translation>
    </message>
    <message>
      <source>mean access</source>
      <translation>acceso solar medio</translation>
    </message>
    <message>
      <source>no reply from {host}</source>
      <translation>sin respuesta de {host}</translation>
    </message>
    <message>
      <source>north</source>
      <translation>norte</translation>
    </message>
    <message>
      <source>north as given</source>
      <translation>norte indicado</translation>
    </message>
    <message>
      <source>north from a photo nearby</source>
      <translation>norte según una foto cercana</translation>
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
      <source>north from the sun's glow</source>
      <translation>norte según el resplandor del sol</translation>
    </message>
    <message>
      <source>north from the surface model</source>
      <translation>norte según el modelo de superficie</translation>
    </message>
    <message>
      <source>not measured</source>
      <translation>sin medir</translation>
    </message>
    <message>
      <source>outside the circle</source>
      <translation>fuera del círculo</translation>
    </message>
    <message>
      <source>percent of beam lost, for hourly weather; azimuths across (north 0, east 90) and altitudes down. Enable this table or the other, not both</source>
      <translation>porcentaje de radiación directa perdida, para datos meteorológicos horarios; acimuts en columnas (norte 0, este 90) y alturas en filas. Active esta tabla o la otra, no ambas</translation>
    </message>
    <message>
      <source>percent of beam lost; rows from January, columns from the hour that starts at midnight, UTC{offset}, which must be the zone of SAM's weather file</source>
      <translation>porcentaje de radiación directa perdida; filas desde enero, columnas desde la hora que empieza a medianoche, en UTC{offset}, que debe ser la zona del archivo meteorológico de SAM</translation>
    </message>
    <message>
      <source>percent of sky diffuse light lost, to go with either table</source>
      <translation>porcentaje de radiación difusa del cielo perdida, para usar con cualquiera de las dos tablas</translation>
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
      <source>planned shapes added, seen from {eye_m:g} m above the ground</source>
      <translation>formas proyectadas añadidas, vistas desde {eye_m:g} m sobre el suelo</translation>
    </message>
    <message>
      <source>shapes on the map removed</source>
      <translation>formas del mapa eliminadas</translation>
    </message>
    <message>
      <source>shapes on the map removed, seen from {eye_m:g} m above the ground</source>
      <translation>formas del mapa eliminadas, vistas desde {eye_m:g} m sobre el suelo</translation>
    </message>
    <message>
      <source>solar access and TSRF are averages of its photos</source>
      <translation>el acceso solar y el TSRF son medias de sus fotos</translation>
    </message>
    <message>
      <source>solar access and TSRF are averages over the whole face</source>
      <translation>el acceso solar y el TSRF son medias de todo el faldón</translation>
    </message>
    <message>
      <source>taken {date}</source>
      <translation>tomada el {date}</translation>
    </message>
    <message>
      <source>the direct polynomial has {found} of its {count:g} terms</source>
      <translation>el polinomio directo tiene {found} de sus {count:g} términos</translation>
    </message>
    <message>
      <source>the model is neither {one} nor {other}</source>
      <translation>el modelo no es ni {one} ni {other}</translation>
    </message>
    <message>
      <source>the polynomial does not describe a lens</source>
      <translation>el polinomio no describe un objetivo</translation>
    </message>
    <message>
      <source>tilt {tilt:.0f}°, facing {azimuth:.0f}° ({direction})</source>
      <translation>inclinación {tilt:.0f}°, orientación {azimuth:.0f}° ({direction})</translation>
    </message>
    <message>
      <source>trees in leaf ({months})</source>
      <translation>árboles con hojas ({months})</translation>
    </message>
    <message>
      <source>worst TSRF</source>
      <translation>TSRF mínimo</translation>
    </message>
    <message>
      <source>worst access</source>
      <translation>acceso solar mínimo</translation>
    </message>
    <message>
      <source>year</source>
      <translation>todo el año</translation>
    </message>
    <message>
      <source>{bill} MAX_REQUESTS is {most:.0f}, so none was made. To buy them, raise it to {requests} and a few more, since repeated requests count too.</source>
      <translation>{bill} MAX_REQUESTS es {most:.0f}, así que no se hizo ninguna. Para comprarlas, auméntelo a {requests} y algunas más, ya que las peticiones repetidas también cuentan.</translation>
    </message>
    <message>
      <source>{cause}. Give SURFACE_CRS as a code, such as EPSG:28992.</source>
      <translation>{cause}. Indique SURFACE_CRS como un código, por ejemplo EPSG:28992.</translation>
    </message>
    <message>
      <source>{count} of its points are missing</source>
      <translation>faltan {count} de sus puntos</translation>
    </message>
    <message>
      <source>{count} photos fit within {rms_px:.2f} px. The centre is at {x_px:.1f}, {y_px:.1f} and the field of view is {fov_deg:.0f}°.</source>
      <translation>{count} fotos se ajustan con un error de {rms_px:.2f} px. El centro está en {x_px:.1f}, {y_px:.1f} y el campo de visión es de {fov_deg:.0f}°.</translation>
    </message>
    <message>
      <source>{failed} of {count} photos could not be used</source>
      <translation>No se pudieron usar {failed} de {count} fotos</translation>
    </message>
    <message>
      <source>{file} covers only {days} days, so their average day is used for the rest of the year. A season with a higher load may need a larger battery.</source>
      <translation>{file} solo cubre {days} días, así que su día medio se usa para el resto del año. Una época con más consumo puede requerir una batería mayor.</translation>
    </message>
    <message>
      <source>{file} covers too little of the horizon. Use the whole file.</source>
      <translation>{file} cubre muy poco del horizonte. Use el archivo completo.</translation>
    </message>
    <message>
      <source>{file} does not show which direction is azimuth 0. Choose it with AZIMUTH_ZERO.</source>
      <translation>{file} no indica qué dirección es el acimut 0. Elíjala con AZIMUTH_ZERO.</translation>
    </message>
    <message>
      <source>{file} gives “{title}”. Write the horizon's height as an angle above the horizontal, in degrees.</source>
      <translation>{file} indica «{title}». Escriba la altura del horizonte como un ángulo sobre la horizontal, en grados.</translation>
    </message>
    <message>
      <source>{file} has magnetic headings, which need a position. Add each photo's position, or give headings from true north.</source>
      <translation>{file} tiene rumbos magnéticos, que necesitan una posición. Añada la posición de cada foto o indique los rumbos desde el norte geográfico.</translation>
    </message>
    <message>
      <source>{file} has no compass headings and elevations. Use ObstructionElevations.csv.</source>
      <translation>{file} no tiene rumbos de brújula y elevaciones. Use ObstructionElevations.csv.</translation>
    </message>
    <message>
      <source>{file} has over {lines} lines. Is it the right file?</source>
      <translation>{file} tiene más de {lines} líneas. ¿Es el archivo correcto?</translation>
    </message>
    <message>
      <source>{file} has {count} columns, and it is not clear which to use. Give two of them these titles: {titles}.</source>
      <translation>{file} tiene {count} columnas y no está claro cuáles usar. Ponga estos títulos a dos de ellas: {titles}.</translation>
    </message>
    <message>
      <source>{file} holds no table of numbers. Is it the right file?</source>
      <translation>{file} no contiene ninguna tabla de números. ¿Es el archivo correcto?</translation>
    </message>
    <message>
      <source>{file} is damaged ({cause}). Save it again.</source>
      <translation>{file} está dañado ({cause}). Guárdelo de nuevo.</translation>
    </message>
    <message>
      <source>{file} is not a horizon from PVGIS. Download it again.</source>
      <translation>{file} no es un horizonte de PVGIS. Descárguelo de nuevo.</translation>
    </message>
    <message>
      <source>{file} is over {megabytes} MB. Is it the right file?</source>
      <translation>{file} ocupa más de {megabytes} MB. ¿Es el archivo correcto?</translation>
    </message>
    <message>
      <source>{fov_deg}° lens assumed</source>
      <translation>campo de visión supuesto de {fov_deg}°</translation>
    </message>
    <message>
      <source>{host} is down</source>
      <translation>{host} no funciona</translation>
    </message>
    <message>
      <source>{host} redirects to another host, which may not have the key</source>
      <translation>{host} redirige a otro servidor, que no debe recibir la clave</translation>
    </message>
    <message>
      <source>{host} redirects without end</source>
      <translation>{host} redirige sin fin</translation>
    </message>
    <message>
      <source>{kwh} kWh a year</source>
      <translation>{kwh} kWh al año</translation>
    </message>
    <message>
      <source>{label}: a folder of tiles</source>
      <translation>{label}: una carpeta de teselas</translation>
    </message>
    <message>
      <source>{layer} has no stored skies. Use assessed points that were saved as a GeoPackage: a Shapefile, CSV or GeoJSON file cannot hold them.</source>
      <translation>{layer} no tiene cielos guardados. Use puntos evaluados guardados como GeoPackage: un archivo Shapefile, CSV o GeoJSON no puede contenerlos.</translation>
    </message>
    <message>
      <source>{layer} holds no assessed points. Give the points that were assessed from photos, street pictures or a surface model.</source>
      <translation>{layer} no contiene puntos evaluados. Indique los puntos que se evaluaron a partir de fotos, imágenes de calle o un modelo de superficie.</translation>
    </message>
    <message>
      <source>{lens_file} holds your compass offset, which would be lost. Choose another name.</source>
      <translation>{lens_file} contiene su corrección de la brújula, que se perdería. Elija otro nombre.</translation>
    </message>
    <message>
      <source>{lens_file} is not SkyShade's lens file. Choose another name.</source>
      <translation>{lens_file} no es un archivo de objetivo de SkyShade. Elija otro nombre.</translation>
    </message>
    <message>
      <source>{name} already includes shade from hills. Yields are right, but solar access and the monthly shading leave the hills out. To include them, download the file again without the horizon.</source>
      <translation>{name} ya incluye las sombras de los montes. La producción es correcta, pero el acceso solar y el sombreado mensual no tienen en cuenta los montes. Para incluirlos, descargue de nuevo el archivo sin el horizonte.</translation>
    </message>
    <message>
      <source>{name} cannot be read as a GeoPackage ({cause}).</source>
      <translation>No se puede leer {name} como GeoPackage ({cause}).</translation>
    </message>
    <message>
      <source>{name} could not be reached ({cause}). Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>No se pudo conectar con {name} ({cause}). Recalcule cuando tenga conexión, o con un archivo meteorológico o el año sin nubes.</translation>
    </message>
    <message>
      <source>{name} does not say where it was measured. Use the original file.</source>
      <translation>{name} no indica dónde se midió. Use el archivo original.</translation>
    </message>
    <message>
      <source>{name} gives “{title}”, which is not a load. Write the load in watts.</source>
      <translation>{name} indica «{title}», que no es un consumo. Escriba el consumo en vatios.</translation>
    </message>
    <message>
      <source>{name} has daylight while the sun is down. Check its time zone and place.</source>
      <translation>{name} tiene luz diurna con el sol bajo el horizonte. Compruebe su zona horaria y su lugar.</translation>
    </message>
    <message>
      <source>{name} has hours but no loads. Add a column of watts.</source>
      <translation>{name} tiene horas, pero no consumos. Añada una columna de vatios.</translation>
    </message>
    <message>
      <source>{name} has no coordinate reference system. Assign it one first.</source>
      <translation>{name} no tiene sistema de referencia de coordenadas. Asígnele uno antes.</translation>
    </message>
    <message>
      <source>{name} has no data for this place. Choose other weather and recalculate.</source>
      <translation>{name} no tiene datos de este lugar. Elija otros datos meteorológicos y recalcule.</translation>
    </message>
    <message>
      <source>{name} has no map coordinates. Choose a GeoTIFF or a similar file.</source>
      <translation>{name} no tiene coordenadas de mapa. Elija un GeoTIFF o un archivo similar.</translation>
    </message>
    <message>
      <source>{name} has no track with times. Export the recorded track.</source>
      <translation>{name} no tiene ningún track con horas. Exporte el track grabado.</translation>
    </message>
    <message>
      <source>{name} has two different rows for {photo}. Keep one.</source>
      <translation>{name} tiene dos filas distintas para {photo}. Deje solo una.</translation>
    </message>
    <message>
      <source>{name} has x and y, which may be metres. If they are degrees, title them longitude and latitude. Otherwise give their CRS: for photos as POSITIONS_CRS, such as EPSG:25832, and for points by saving them as a GeoPackage.</source>
      <translation>{name} tiene x e y, que pueden ser metros. Si son grados, titúlelas longitude y latitude. Si no, indique su SRC: para fotos, en POSITIONS_CRS, como EPSG:25832, y para puntos, guardándolos como GeoPackage.</translation>
    </message>
    <message>
      <source>{name} has {count} rows of numbers. Write one for each hour or quarter of an hour, of a day or of a year, or give each row its date.</source>
      <translation>{name} tiene {count} filas de números. Escriba una por cada hora o cuarto de hora de un día o de un año, o ponga a cada fila su fecha.</translation>
    </message>
    <message>
      <source>{name} has {found} numbers instead of {count}</source>
      <translation>{name} tiene {found} números en lugar de {count}</translation>
    </message>
    <message>
      <source>{name} has {hours} missing hours. They were filled in from the same hours of the month's other days.</source>
      <translation>A {name} le faltan {hours} horas. Se completaron con las mismas horas de los demás días del mes.</translation>
    </message>
    <message>
      <source>{name} holds a meter's running total. Give each period's use.</source>
      <translation>{name} contiene el total acumulado de un contador. Indique el consumo de cada periodo.</translation>
    </message>
    <message>
      <source>{name} holds next to no light. Give the irradiance in W/m².</source>
      <translation>{name} apenas contiene radiación. Indique la irradiancia en W/m².</translation>
    </message>
    <message>
      <source>{name} holds something other than numbers</source>
      <translation>{name} contiene algo que no son números</translation>
    </message>
    <message>
      <source>{name} is a file of yours, so it was not overwritten.</source>
      <translation>{name} es un archivo suyo, por lo que no se sobrescribió.</translation>
    </message>
    <message>
      <source>{name} is a file of yours, so it was not overwritten. Choose another folder.</source>
      <translation>{name} es un archivo suyo, por lo que no se sobrescribió. Elija otra carpeta.</translation>
    </message>
    <message>
      <source>{name} is a fisheye photo, so the lens's field of view is needed. Give FOV: the angle across the round picture, as the lens's maker states it, such as 180. Or give LENS_FILE.</source>
      <translation>{name} es una foto de ojo de pez, así que hace falta el campo de visión del objetivo. Indique FOV: el ángulo que abarca la imagen redonda, según el fabricante del objetivo, por ejemplo 180. O bien indique LENS_FILE.</translation>
    </message>
    <message>
      <source>{name} is damaged ({cause}). Export it again.</source>
      <translation>{name} está dañado ({cause}). Expórtelo de nuevo.</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a year of weather ({cause}). Use an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file.</source>
      <translation>{name} está dañado o no es un año de datos meteorológicos ({cause}). Use un archivo EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere o PVGIS.</translation>
    </message>
    <message>
      <source>{name} is for a place {km:.0f} km away. Use nearer weather.</source>
      <translation>{name} es de un lugar a {km:.0f} km. Use datos meteorológicos más cercanos.</translation>
    </message>
    <message>
      <source>{name} is hotter than any place on Earth. Give temperatures in °C.</source>
      <translation>{name} indica más calor que en ningún lugar de la Tierra. Indique las temperaturas en °C.</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation>falta {name}</translation>
    </message>
    <message>
      <source>{name} is not a roof map. Give the output of Roof map as MAP.</source>
      <translation>{name} no es un mapa de cubierta. Indique como MAP la salida de «Mapa de cubierta».</translation>
    </message>
    <message>
      <source>{name} is not a weather file. Use an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file.</source>
      <translation>{name} no es un archivo meteorológico. Use un archivo EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere o PVGIS.</translation>
    </message>
    <message>
      <source>{name} is not two positive numbers</source>
      <translation>{name} no consta de dos números positivos</translation>
    </message>
    <message>
      <source>{name} is yours or was corrected, so it was left as it is.</source>
      <translation>{name} es suyo o se corrigió, por lo que se dejó como estaba.</translation>
    </message>
    <message>
      <source>{name} keeps the stored sky of its earlier run.</source>
      <translation>{name} conserva el cielo guardado de su ejecución anterior.</translation>
    </message>
    <message>
      <source>{name} lacks or repeats an hour. Write each time once.</source>
      <translation>En {name} falta o se repite una hora. Escriba cada hora una sola vez.</translation>
    </message>
    <message>
      <source>{name} lacks some hours of the day. Give whole days.</source>
      <translation>A {name} le faltan algunas horas del día. Indique días completos.</translation>
    </message>
    <message>
      <source>{name} lacks the temperature of {hours} hours. It was filled in from the hours before and after.</source>
      <translation>A {name} le falta la temperatura de {hours} horas. Se completó con las horas anteriores y posteriores.</translation>
    </message>
    <message>
      <source>{name} lacks the temperature, so yields assume air of {value:g} °C. Use complete weather.</source>
      <translation>A {name} le falta la temperatura, así que para la producción se supone el aire a {value:g} °C. Use datos meteorológicos completos.</translation>
    </message>
    <message>
      <source>{name} lacks the wind of {hours} hours. It was filled in from the hours before and after.</source>
      <translation>A {name} le falta el viento de {hours} horas. Se completó con las horas anteriores y posteriores.</translation>
    </message>
    <message>
      <source>{name} lacks the wind, so yields assume {value:g} m/s. Use complete weather.</source>
      <translation>A {name} le falta el viento, así que para la producción se suponen {value:g} m/s. Use datos meteorológicos completos.</translation>
    </message>
    <message>
      <source>{name} lacks too many hours of {month}. Use a whole year of hourly global, direct and diffuse irradiance.</source>
      <translation>A {name} le faltan demasiadas horas de {month}. Use un año completo de irradiancia horaria global, directa y difusa.</translation>
    </message>
    <message>
      <source>{name} names no unit. Put W, kW, Wh or kWh into the title of its load column.</source>
      <translation>{name} no indica ninguna unidad. Ponga W, kW, Wh o kWh en el título de su columna de consumo.</translation>
    </message>
    <message>
      <source>{name} names none of the photos. Check its photo column.</source>
      <translation>{name} no nombra ninguna de las fotos. Compruebe su columna photo.</translation>
    </message>
    <message>
      <source>{name} needs a header such as photo, latitude, longitude, time, heading.</source>
      <translation>{name} necesita un encabezado como photo, latitude, longitude, time, heading.</translation>
    </message>
    <message>
      <source>{name} needs at least one reading an hour, and only one for each time.</source>
      <translation>{name} necesita al menos una lectura por hora, y solo una por cada instante.</translation>
    </message>
    <message>
      <source>{name} needs your key. In QGIS choose an authentication configuration with a header called key; elsewhere set {key_variable}.</source>
      <translation>{name} necesita su clave. En QGIS, elija una configuración de autenticación con una cabecera llamada key; fuera de QGIS, defina {key_variable}.</translation>
    </message>
    <message>
      <source>{name} often has daylight after sunset, as if its clock were an hour out. Check its time zone.</source>
      <translation>{name} tiene a menudo luz diurna tras la puesta del sol, como si su reloj tuviera un desfase de una hora. Compruebe su zona horaria.</translation>
    </message>
    <message>
      <source>{name} often has daylight before sunrise, as if its clock were an hour out. Check its time zone.</source>
      <translation>{name} tiene a menudo luz diurna antes de la salida del sol, como si su reloj tuviera un desfase de una hora. Compruebe su zona horaria.</translation>
    </message>
    <message>
      <source>{name} refused the request (HTTP {status}). Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>{name} rechazó la petición (HTTP {status}). Recalcule cuando tenga conexión, o con un archivo meteorológico o el año sin nubes.</translation>
    </message>
    <message>
      <source>{name} sent something other than weather; a firewall may be in the way. Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>{name} envió algo que no son datos meteorológicos; puede que un cortafuegos se interponga. Recalcule cuando tenga conexión, o con un archivo meteorológico o el año sin nubes.</translation>
    </message>
    <message>
      <source>{name} was dropped. {cause}</source>
      <translation>Se descartó {name}. {cause}</translation>
    </message>
    <message>
      <source>{name} was not found. Say where it is with WEATHER_FILE.</source>
      <translation>No se encontró {name}. Indique dónde está con WEATHER_FILE.</translation>
    </message>
    <message>
      <source>{name} would lose its figures, so it was left as it was.</source>
      <translation>{name} perdería sus valores, por lo que se dejó como estaba.</translation>
    </message>
    <message>
      <source>{option} is missing. Give it.</source>
      <translation>Falta {option}. Indíquelo.</translation>
    </message>
    <message>
      <source>{option} is not an authentication configuration that can be opened. Choose one from the list.</source>
      <translation>{option} no es una configuración de autenticación que se pueda abrir. Elija una de la lista.</translation>
    </message>
    <message>
      <source>{option} is {cell}. Give 0 to {highest:g}.</source>
      <translation>{option} es {cell}. Indique de 0 a {highest:g}.</translation>
    </message>
    <message>
      <source>{option} is {given:g}. Give {lowest:g} or more.</source>
      <translation>{option} es {given:g}. Indique {lowest:g} o más.</translation>
    </message>
    <message>
      <source>{option} is {given:g}. Give {lowest:g} to {highest:.10g}.</source>
      <translation>{option} es {given:g}. Indique de {lowest:g} a {highest:.10g}.</translation>
    </message>
    <message>
      <source>{option} is {given}, which is neither a number nor an expression that works here: {cause}</source>
      <translation>{option} es {given}, que no es ni un número ni una expresión que funcione aquí: {cause}</translation>
    </message>
    <message>
      <source>{option} is {given}. Give a number.</source>
      <translation>{option} es {given}. Indique un número.</translation>
    </message>
    <message>
      <source>{option} is {given}. Give one of these: {choices}.</source>
      <translation>{option} es {given}. Indique uno de estos valores: {choices}.</translation>
    </message>
    <message>
      <source>{option} is {given}. Write it like 2022, 2022-05 or 2022-05-30.</source>
      <translation>{option} es {given}. Escríbalo como 2022, 2022-05 o 2022-05-30.</translation>
    </message>
    <message>
      <source>{option} is {given}. Write months like 6,7,8 or 11-2 or Nov-Feb.</source>
      <translation>{option} es {given}. Escriba los meses como 6,7,8 o 11-2 o Nov-Feb.</translation>
    </message>
    <message>
      <source>{option} is {given}: give {lowest}° to {highest}°.</source>
      <translation>{option} es {given}: indique de {lowest}° a {highest}°.</translation>
    </message>
    <message>
      <source>{option} is {wanted}, but the layer has no such field. It has: {names}.</source>
      <translation>{option} es {wanted}, pero la capa no tiene ese campo. Tiene estos: {names}.</translation>
    </message>
    <message>
      <source>{output} already holds a survey. Choose a new folder.</source>
      <translation>{output} ya contiene un estudio. Elija una carpeta nueva.</translation>
    </message>
    <message>
      <source>{package} is installed, but does not load in QGIS: {error}</source>
      <translation>{package} está instalado, pero no se carga en QGIS: {error}</translation>
    </message>
    <message>
      <source>{panel_w:g} Wp at {tilt:g}° towards {azimuth:g}°, {battery_wh:.0f} Wh battery, {load_wh:.0f} Wh a day. Lowest charge {lowest:.0%}; {unmet_h:.0f} hours a year with unmet load.</source>
      <translation>{panel_w:g} Wp con {tilt:g}° de inclinación y {azimuth:g}° de acimut, batería de {battery_wh:.0f} Wh, {load_wh:.0f} Wh al día. Carga mínima del {lowest:.0%}; {unmet_h:.0f} horas al año con consumo no cubierto.</translation>
    </message>
    <message>
      <source>{panels} on the roof face “{face}”</source>
      <translation>{panels} en el faldón «{face}»</translation>
    </message>
    <message>
      <source>{path} covers too large an area to be read at once. Cut it into tiles.</source>
      <translation>{path} cubre una zona demasiado grande para leerla de una vez. Divídalo en teselas.</translation>
    </message>
    <message>
      <source>{path} does not name its coordinate system. Give SURFACE_CRS, such as EPSG:28992.</source>
      <translation>{path} no indica su sistema de coordenadas. Indique SURFACE_CRS, como EPSG:28992.</translation>
    </message>
    <message>
      <source>{path} does not say where it lies. Georeference it first.</source>
      <translation>{path} no indica dónde se encuentra. Georreferéncielo antes.</translation>
    </message>
    <message>
      <source>{path} has fields that this run would lose: {names}. Choose another name, or delete them first.</source>
      <translation>{path} tiene campos que esta ejecución perdería: {names}. Elija otro nombre o elimínelos antes.</translation>
    </message>
    <message>
      <source>{path} has {count} bands. Give a raster with one band of heights.</source>
      <translation>{path} tiene {count} bandas. Indique un ráster con una sola banda de alturas.</translation>
    </message>
    <message>
      <source>{path} holds corrections made by hand, at {count} of its points, which this run would lose. Choose another name, or recalculate it for new figures.</source>
      <translation>{path} contiene correcciones manuales en {count} de sus puntos, que esta ejecución perdería. Elija otro nombre o recalcúlelo para obtener valores nuevos.</translation>
    </message>
    <message>
      <source>{path} holds no points. Leave it out.</source>
      <translation>{path} no contiene puntos. Omítalo.</translation>
    </message>
    <message>
      <source>{path} holds something other than charts. Choose another name.</source>
      <translation>{path} contiene algo que no son gráficos. Elija otro nombre.</translation>
    </message>
    <message>
      <source>{path} holds something other than results. Choose another name.</source>
      <translation>{path} contiene algo que no son resultados. Elija otro nombre.</translation>
    </message>
    <message>
      <source>{path} is a map of sunlight that SkyShade made. Give a raster of heights.</source>
      <translation>{path} es un mapa de luz solar creado por SkyShade. Indique un ráster de alturas.</translation>
    </message>
    <message>
      <source>{path} is a survey of other photos, which this run would lose. Choose another name.</source>
      <translation>{path} es un estudio de otras fotos, que esta ejecución perdería. Elija otro nombre.</translation>
    </message>
    <message>
      <source>{path} is damaged or is not part of a SkyShade model ({cause}). Choose a whole model folder, or reinstall SkyShade to restore its own.</source>
      <translation>{path} está dañado o no forma parte de un modelo de SkyShade ({cause}). Elija una carpeta de modelo completa o reinstale SkyShade para restaurar la suya.</translation>
    </message>
    <message>
      <source>{path} is damaged: some of its rows cannot be read. Use a backup.</source>
      <translation>{path} está dañado: algunas de sus filas no se pueden leer. Use una copia de seguridad.</translation>
    </message>
    <message>
      <source>{path} is in degrees. Reproject it, or check SURFACE_CRS.</source>
      <translation>{path} está en grados. Reproyéctelo o compruebe SURFACE_CRS.</translation>
    </message>
    <message>
      <source>{path} lies off the Earth in its CRS. Assign it the right one.</source>
      <translation>{path} queda fuera de la Tierra con su SRC. Asígnele el correcto.</translation>
    </message>
    <message>
      <source>{path} was changed by hand since it was written, and this run would undo that. Choose another name, or delete the old result first.</source>
      <translation>{path} se modificó a mano después de crearse, y esta ejecución desharía esos cambios. Elija otro nombre o elimine antes el resultado antiguo.</translation>
    </message>
    <message>
      <source>{photos} photos, RMS error {rms_px:.2f} px, field of view {fov_deg:.1f}°, measured to {measured_deg:.0f}° from the centre</source>
      <translation>{photos} fotos, error RMS de {rms_px:.2f} px, campo de visión de {fov_deg:.1f}°, medido hasta {measured_deg:.0f}° del centro</translation>
    </message>
    <message>
      <source>{photo} (edited)</source>
      <translation>{photo} (editada)</translation>
    </message>
    <message>
      <source>{range} TSRF</source>
      <translation>{range} de TSRF</translation>
    </message>
    <message>
      <source>{range} of the sky differs</source>
      <translation>Difiere el {range} del cielo</translation>
    </message>
    <message>
      <source>{range} shade in {month}</source>
      <translation>{range} de sombra en {month}</translation>
    </message>
    <message>
      <source>{range} sky view factor</source>
      <translation>{range} de factor de visión del cielo</translation>
    </message>
    <message>
      <source>{range} solar access</source>
      <translation>{range} de acceso solar</translation>
    </message>
    <message>
      <source>{service} cannot be reached ({cause}). Check the connection and run the same job again: it resumes.</source>
      <translation>No se puede conectar con {service} ({cause}). Compruebe la conexión y ejecute de nuevo la misma tarea: se reanudará.</translation>
    </message>
    <message>
      <source>{service} is not contacted: {cause}. Check SkyShade's settings.</source>
      <translation>No se contacta con {service}: {cause}. Revise la configuración de SkyShade.</translation>
    </message>
    <message>
      <source>{service} refused the request (HTTP {status}). Check its address in SkyShade's settings, and any key.</source>
      <translation>{service} rechazó la petición (HTTP {status}). Compruebe su dirección en la configuración de SkyShade y la clave, si la hay.</translation>
    </message>
    <message>
      <source>{service} would not search at this place. Check the point, or run the same job again later.</source>
      <translation>{service} no aceptó buscar en este lugar. Compruebe el punto o ejecute de nuevo la misma tarea más tarde.</translation>
    </message>
    <message>
      <source>{share:.0%} of roof face {face} lies under a smaller roof face, and counts as part of that one. If that is wrong, trace them again so that they do not overlap.</source>
      <translation>El {share:.0%} del faldón {face} queda bajo un faldón más pequeño y cuenta como parte de este. Si no es correcto, trácelos de nuevo sin que se solapen.</translation>
    </message>
    <message>
      <source>{share:.0%} of the cells have no data. They lie in a gap of the surface model, or so near its edge that what stands beyond could shade them.</source>
      <translation>El {share:.0%} de las celdas no tiene datos. Están en un hueco del modelo de superficie, o tan cerca de su borde que lo que hay más allá podría darles sombra.</translation>
    </message>
    <message>
      <source>{share:.0%} of the sky is hidden or outside the photo, and counts as blocked. The fields svf_max and access_max give the figures if it is open.</source>
      <translation>El {share:.0%} del cielo está oculto o queda fuera de la foto, y cuenta como obstruido. Los campos svf_max y access_max dan los valores que habría si estuviera abierto.</translation>
    </message>
    <message>
      <source>{share:.0%} of the sky is outside the photos of roof face {face}, and counts as blocked. The high end of the range counts it as open.</source>
      <translation>El {share:.0%} del cielo queda fuera de las fotos del faldón {face} y cuenta como obstruido. El límite superior del intervalo lo cuenta como abierto.</translation>
    </message>
    <message>
      <source>{source} was not found. Choose the folder that holds the photos.</source>
      <translation>No se encontró {source}. Elija la carpeta que contiene las fotos.</translation>
    </message>
    <message>
      <source>{title} has over {most_listed} arrays. Select those that you need.</source>
      <translation>{title} tiene más de {most_listed} generadores. Seleccione los que necesite.</translation>
    </message>
    <message>
      <source>{title} has {count} points. A report takes 1 to {most_paged}, or {most_listed} with SUMMARY_ONLY. Select the points that you need.</source>
      <translation>{title} tiene {count} puntos. Un informe admite de 1 a {most_paged}, o {most_listed} con SUMMARY_ONLY. Seleccione los puntos que necesite.</translation>
    </message>
    <message>
      <source>{title} was not made by Panel layout. Run that first.</source>
      <translation>{title} no se creó con «Distribución de paneles». Ejecute antes esa herramienta.</translation>
    </message>
    <message>
      <source>{title} was not made by Summarise by array. Run that first.</source>
      <translation>{title} no se creó con «Resumir por generador». Ejecute antes esa herramienta.</translation>
    </message>
    <message>
      <source>{total} in all: {ok} ok, {warning} with a warning, {failed} failed.</source>
      <translation>{total} en total. Correctos: {ok}; con aviso: {warning}; fallidos: {failed}.</translation>
    </message>
    <message>
      <source>{unmatched} of {points} points belong to no array and are not counted. UNMATCHED lists them. Give them an array id, or raise SNAP.</source>
      <translation>{unmatched} de {points} puntos no pertenecen a ningún generador y no se cuentan. UNMATCHED los enumera. Asígneles un id de generador o aumente SNAP.</translation>
    </message>
    <message>
      <source>“{cell}” is not a time like 2024-02-01 14:30.</source>
      <translation>«{cell}» no es una fecha y hora como 2024-02-01 14:30.</translation>
    </message>
    <message>
      <source>“{given}” has several meanings. Write it like Europe/Paris or +05:30.</source>
      <translation>«{given}» tiene varios significados. Escriba la zona como Europe/Paris o +05:30.</translation>
    </message>
    <message>
      <source>“{given}” is not a time zone. Write it like Europe/Paris or +05:30.</source>
      <translation>«{given}» no es una zona horaria. Escríbala como Europe/Paris o +05:30.</translation>
    </message>
  </context>
</TS>