<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de" sourcelanguage="en">
  <!-- Model-translated. Corrections from native speakers are welcome. -->
  <context>
    <name>SkyShade</name>
    <message>
      <source>'{given}' is not a board size. Count the inner corners each way, from {fewest_corners} to {most_corners}: a board of 9 by 7 squares is 8x6.</source>
      <translation>„{given}“ ist keine Brettgröße. Zählen Sie die inneren Ecken je Richtung, von {fewest_corners} bis {most_corners}: Ein Brett aus 9 mal 7 Feldern ist 8x6.</translation>
    </message>
    <message>
      <source>* The tilt, the azimuth or both are assumed.</source>
      <translation>* Die Neigung, der Azimut oder beides ist angenommen.</translation>
    </message>
    <message>
      <source>30 or 6/12; 0 if flat</source>
      <translation>30 oder 6/12; 0, wenn flach</translation>
    </message>
    <message>
      <source>A GeoTIFF with a band for each figure.</source>
      <translation>Ein GeoTIFF mit einem Kanal je Kenngröße.</translation>
    </message>
    <message>
      <source>A PNG, JPEG or SVG picture for the first page.</source>
      <translation>Ein PNG-, JPEG- oder SVG-Bild für die erste Seite.</translation>
    </message>
    <message>
      <source>A Shapefile cuts notes at 254 characters.</source>
      <translation>Ein Shapefile kürzt Hinweise auf 254 Zeichen.</translation>
    </message>
    <message>
      <source>A battery cannot be sized on a cloudless year. Give real weather.</source>
      <translation>Mit einem wolkenlosen Jahr lässt sich keine Batterie auslegen. Geben Sie echte Wetterdaten an.</translation>
    </message>
    <message>
      <source>A battery of {need_wh:.0f} Wh lasts all year.</source>
      <translation>Eine Batterie mit {need_wh:.0f} Wh reicht das ganze Jahr.</translation>
    </message>
    <message>
      <source>A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. It replaces the field of view and the projection.</source>
      <translation>Eine Kalibrierung aus SkyShade, OCamCalib, py-OCamCalib, py-omnicalib oder OpenCV fisheye. Sie ersetzt Bildwinkel und Projektion.</translation>
    </message>
    <message>
      <source>A calibration takes from {fewest_photos} to {most_photos} photos, not {count}. Give a folder with 10 to 20 photos of the checkerboard and nothing else.</source>
      <translation>Eine Kalibrierung braucht {fewest_photos} bis {most_photos} Fotos, nicht {count}. Geben Sie einen Ordner an, der nur 10 bis 20 Fotos des Schachbretts enthält.</translation>
    </message>
    <message>
      <source>A cloudless year by Ineichen's model. It is not this place's weather.</source>
      <translation>Ein wolkenloses Jahr nach dem Modell von Ineichen. Es ist nicht das Wetter dieses Ortes.</translation>
    </message>
    <message>
      <source>A coarse model that reaches well beyond the surface model, such as 20 km of 30 m cells.</source>
      <translation>Ein grobes Modell, das weit über das Oberflächenmodell hinausreicht, etwa 20 km mit Zellen von 30 m.</translation>
    </message>
    <message>
      <source>A face needs its pitch and its azimuth.</source>
      <translation>Eine Dachfläche braucht Neigung und Azimut.</translation>
    </message>
    <message>
      <source>A field gives the reason for each point.</source>
      <translation>Ein Feld nennt für jeden Punkt den Grund.</translation>
    </message>
    <message>
      <source>A field of view of {fov_deg:g}° does not fit the {projection} projection. Give the whole angle across the photo's circle, from 60° to {widest_deg}°.</source>
      <translation>Ein Bildwinkel von {fov_deg:g}° passt nicht zur Projektion {projection}. Geben Sie den ganzen Winkel über den Bildkreis an, von 60° bis {widest_deg}°.</translation>
    </message>
    <message>
      <source>A field. If empty, the photo's file name is used.</source>
      <translation>Ein Feld. Wenn leer, wird der Dateiname des Fotos verwendet.</translation>
    </message>
    <message>
      <source>A higher quality finds finer twigs, and takes longer.</source>
      <translation>Eine höhere Qualität findet feinere Zweige und dauert länger.</translation>
    </message>
    <message>
      <source>A horizon line can leave as much open sky in each direction as there really is, or it can follow the highest obstacle, as a SunEye does.</source>
      <translation>Eine Horizontlinie kann in jeder Richtung so viel freien Himmel lassen, wie wirklich da ist, oder wie bei einem SunEye dem höchsten Hindernis folgen.</translation>
    </message>
    <message>
      <source>A horizon line cannot show partial shade on a roof face, so a month's shading is out by up to {gap_points:.0f} percentage points. The year's solar access is {line_access:.1%} by the line, and truly {access:.1%}. SAM's tables and the hourly file do show partial shade.</source>
      <translation>Eine Horizontlinie kann keine Teilverschattung einer Dachfläche darstellen, daher weicht die Verschattung eines Monats um bis zu {gap_points:.0f} Prozentpunkte ab. Der Solarzugang des Jahres beträgt mit der Linie {line_access:.1%} und tatsächlich {access:.1%}. Die SAM-Tabellen und die Stundendatei berücksichtigen die Teilverschattung.</translation>
    </message>
    <message>
      <source>A horizon line cannot show sky under a tree or an overhang. The file skyshade_export.csv says how much that changes the solar access.</source>
      <translation>Eine Horizontlinie kann keinen Himmel unter einem Baum oder Überhang darstellen. Die Datei skyshade_export.csv gibt an, wie stark das den Solarzugang ändert.</translation>
    </message>
    <message>
      <source>A horizon line cannot show sky under an overhang. It gives a solar access of {line_access:.1%} instead of the true {access:.1%}, and a month's shading is out by up to {gap_points:.0f} percentage points. SAM's tables and the hourly file do include the overhang.</source>
      <translation>Eine Horizontlinie kann keinen Himmel unter einem Überhang darstellen. Sie ergibt einen Solarzugang von {line_access:.1%} statt der tatsächlichen {access:.1%}, und die Verschattung eines Monats weicht um bis zu {gap_points:.0f} Prozentpunkte ab. Die SAM-Tabellen und die Stundendatei berücksichtigen den Überhang.</translation>
    </message>
    <message>
      <source>A layout in which you moved, copied or deleted panels. They stay where they are, and get new figures.</source>
      <translation>Eine Belegung, in der Sie Module verschoben, kopiert oder gelöscht haben. Die Module bleiben an ihrem Platz und erhalten neue Werte.</translation>
    </message>
    <message>
      <source>A lens file's name ends in .json. Name it {stem}.json.</source>
      <translation>Der Name einer Objektivdatei endet auf .json. Nennen Sie sie {stem}.json.</translation>
    </message>
    <message>
      <source>A line gets a point at its start, and another each time this distance has passed. It is at least 1 m.</source>
      <translation>Eine Linie erhält einen Punkt am Anfang und danach jeweils in diesem Abstand. Er beträgt mindestens 1 m.</translation>
    </message>
    <message>
      <source>A map cannot show panels steeper than {steepest_deg}°. Lower TILT.</source>
      <translation>Eine Karte kann keine Module darstellen, die steiler als {steepest_deg}° sind. Verringern Sie TILT.</translation>
    </message>
    <message>
      <source>A map is saved as a GeoTIFF. Give {name} the ending .tif.</source>
      <translation>Eine Karte wird als GeoTIFF gespeichert. Geben Sie {name} die Endung .tif.</translation>
    </message>
    <message>
      <source>A mask is a PNG that is white for sky. It covers the square around a fisheye photo's circle, or a panorama's whole frame. You can correct it in any paint program, and give its folder to Assess photos. A mask that you have changed is never overwritten.</source>
      <translation>Eine Maske ist ein PNG, in dem der Himmel weiß ist. Sie deckt das Quadrat um den Bildkreis eines Fischaugenfotos oder das ganze Bild eines Panoramas ab. Sie können sie in jedem Malprogramm korrigieren und ihren Ordner bei „Fotos bewerten“ angeben. Eine von Ihnen geänderte Maske wird nie überschrieben.</translation>
    </message>
    <message>
      <source>A model shows the site as it was on the day of the flight, so trees may have grown since. It should reach 100 m beyond the points.</source>
      <translation>Ein Modell zeigt den Standort am Tag der Befliegung; Bäume können seither gewachsen sein. Es sollte 100 m über die Punkte hinausreichen.</translation>
    </message>
    <message>
      <source>A panel on “{worst}” gets about {less} less light than one on “{best}”.</source>
      <translation>Ein Modul auf „{worst}“ erhält etwa {less} weniger Licht als eines auf „{best}“.</translation>
    </message>
    <message>
      <source>A person, or something on the camera, seems to hide part of the sky. That part counts as unseen sky. Check it in the Inspector, and keep below the lens next time.</source>
      <translation>Eine Person oder etwas an der Kamera scheint einen Teil des Himmels zu verdecken. Dieser Teil gilt als nicht erfasster Himmel. Prüfen Sie ihn im Inspektor und bleiben Sie beim nächsten Mal unterhalb des Objektivs.</translation>
    </message>
    <message>
      <source>A phone's position can be metres out. Drag each point to where you took its photo, and the roof map is updated. An orange cross shows where another photo would help most.</source>
      <translation>Die Position eines Smartphones kann um Meter abweichen. Ziehen Sie jeden Punkt an den Aufnahmeort seines Fotos; die Dachkarte wird dann aktualisiert. Ein orangefarbenes Kreuz zeigt, wo ein weiteres Foto am meisten helfen würde.</translation>
    </message>
    <message>
      <source>A photo cannot show what stands behind an obstacle, so removing it may gain less than shown.</source>
      <translation>Ein Foto zeigt nicht, was hinter einem Hindernis steht. Es zu entfernen, kann daher weniger bringen als angegeben.</translation>
    </message>
    <message>
      <source>A plain string inverter would do about as well as optimisers here.</source>
      <translation>Ein einfacher Stringwechselrichter wäre hier etwa so gut wie Leistungsoptimierer.</translation>
    </message>
    <message>
      <source>A point belongs to the array that has its id. Without an id, it belongs to the array that it lies in, or to the nearest one within the snap distance. If the array has a tilt and azimuth, the point is recalculated for them.</source>
      <translation>Ein Punkt gehört zu dem Modulfeld, das seine ID trägt. Ohne ID gehört er zu dem Modulfeld, in dem er liegt, oder zum nächsten innerhalb des Fangabstands. Hat das Modulfeld Neigung und Azimut, wird der Punkt dafür neu berechnet.</translation>
    </message>
    <message>
      <source>A point outside every array belongs to the nearest one within this distance. A phone's position is often about 5 m out.</source>
      <translation>Ein Punkt außerhalb aller Modulfelder gehört zum nächsten innerhalb dieses Abstands. Die Position eines Smartphones weicht oft um etwa 5 m ab.</translation>
    </message>
    <message>
      <source>A report takes up to 300 points, or 5000 if you leave out the points' own pages.</source>
      <translation>Ein Bericht fasst bis zu 300 Punkte, oder 5000, wenn Sie die Seiten der einzelnen Punkte weglassen.</translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it with: pip install 'skyshade[dask]'</source>
      <translation>Ein Scheduler benötigt Dask. Installieren Sie es mit: pip install 'skyshade[dask]'</translation>
    </message>
    <message>
      <source>A sky detection model that you have trained, in place of the built-in one.</source>
      <translation>Ein selbst trainiertes Modell zur Himmelserkennung anstelle des eingebauten.</translation>
    </message>
    <message>
      <source>A table with the columns file, latitude and longitude. It is used instead of any position in the files.</source>
      <translation>Eine Tabelle mit den Spalten file, latitude und longitude. Sie hat Vorrang vor Positionen in den Dateien.</translation>
    </message>
    <message>
      <source>A tilt, azimuth or direction was changed by hand, but this layer has no stored skies to recalculate from. Use a GeoPackage.</source>
      <translation>Eine Neigung, ein Azimut oder eine Richtung wurde von Hand geändert, doch dieser Layer enthält keine gespeicherten Himmel für die Neuberechnung. Verwenden Sie ein GeoPackage.</translation>
    </message>
    <message>
      <source>A typical year from PVGIS © European Union.</source>
      <translation>Ein typisches Jahr von PVGIS © Europäische Union.</translation>
    </message>
    <message>
      <source>A wedge shows only a direction, since a photo does not tell how far away an obstacle is.</source>
      <translation>Ein Sektor zeigt nur eine Richtung, denn ein Foto verrät nicht, wie weit ein Hindernis entfernt ist.</translation>
    </message>
    <message>
      <source>A what-if makes a new layer of points. Say where to save it with WHAT_IF.</source>
      <translation>Ein Szenario erzeugt einen neuen Punktlayer. Geben Sie mit WHAT_IF an, wo er gespeichert wird.</translation>
    </message>
    <message>
      <source>A worker cannot load SkyShade ({cause}). Install it everywhere.</source>
      <translation>Ein Worker kann SkyShade nicht laden ({cause}). Installieren Sie es überall.</translation>
    </message>
    <message>
      <source>A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file. It is used instead of the weather that is chosen.</source>
      <translation>Stündliche Wetterdaten eines Jahres: eine EPW-, TMY2-, TMY3-, NSRDB-, SAM-, SolarAnywhere- oder PVGIS-Datei. Sie hat Vorrang vor den gewählten Wetterdaten.</translation>
    </message>
    <message>
      <source>A {suffix} file cannot hold each point's stored sky, so the points cannot be recalculated or used for a roof map. Save them as a GeoPackage for that.</source>
      <translation>Eine {suffix}-Datei kann den gespeicherten Himmel der Punkte nicht aufnehmen. Die Punkte lassen sich daher weder neu berechnen noch für eine Dachkarte verwenden. Speichern Sie sie dafür als GeoPackage.</translation>
    </message>
    <message>
      <source>A4</source>
      <translation>A4</translation>
    </message>
    <message>
      <source>ALBEDO is {albedo:g}. Give a share from 0 to 1.</source>
      <translation>ALBEDO ist {albedo:g}. Geben Sie einen Anteil von 0 bis 1 an.</translation>
    </message>
    <message>
      <source>ARRAYS holds no roof face. Draw one.</source>
      <translation>ARRAYS enthält keine Dachfläche. Zeichnen Sie eine.</translation>
    </message>
    <message>
      <source>ARRAYS is missing. Draw the roof faces as polygons, or get them from a surface model with Find and rank roof faces.</source>
      <translation>ARRAYS fehlt. Zeichnen Sie die Dachflächen als Polygone oder ermitteln Sie sie mit „Dachflächen finden und einstufen“ aus einem Oberflächenmodell.</translation>
    </message>
    <message>
      <source>Access</source>
      <translation>Solarzugang</translation>
    </message>
    <message>
      <source>Add an aerial photo…</source>
      <translation>Luftbild hinzufügen…</translation>
    </message>
    <message>
      <source>Add photos with the board nearer the edge of the circle.</source>
      <translation>Ergänzen Sie Fotos, auf denen das Brett näher am Rand des Bildkreises liegt.</translation>
    </message>
    <message>
      <source>Add these photos to the survey “{survey}”? Choose No to start a new survey.</source>
      <translation>Diese Fotos zur Erhebung „{survey}“ hinzufügen? Wählen Sie „Nein“, um eine neue Erhebung zu beginnen.</translation>
    </message>
    <message>
      <source>Added to the compass reading of fisheye photos. A phone that points up can be out by 90° or 180°, so give this once you know it, even if it is 0. The reading is then trusted.</source>
      <translation>Wird zum Kompasswert von Fischaugenfotos addiert. Ein nach oben gerichtetes Smartphone kann um 90° oder 180° abweichen. Geben Sie die Korrektur daher an, sobald Sie sie kennen, auch wenn sie 0 ist. Dem Kompasswert wird dann vertraut.</translation>
    </message>
    <message>
      <source>Added to the layer's edits.</source>
      <translation>Zu den Änderungen des Layers hinzugefügt.</translation>
    </message>
    <message>
      <source>Address of {service}</source>
      <translation>Adresse von {service}</translation>
    </message>
    <message>
      <source>Aerial photo</source>
      <translation>Luftbild</translation>
    </message>
    <message>
      <source>After you have moved or deleted panels, give their layer as the earlier layout to recalculate it. To see what the system gains from a what-if, such as a felled tree, do the same with the what-if's points.</source>
      <translation>Wenn Sie Module verschoben oder gelöscht haben, geben Sie deren Layer als frühere Belegung an, um ihn neu zu berechnen. Um zu sehen, was ein Szenario wie ein gefällter Baum der Anlage bringt, tun Sie dasselbe mit den Punkten des Szenarios.</translation>
    </message>
    <message>
      <source>Albedo</source>
      <translation>Albedo</translation>
    </message>
    <message>
      <source>All formats</source>
      <translation>Alle Formate</translation>
    </message>
    <message>
      <source>Allow a margin: a typical year leaves out the worst winters, and a battery loses capacity to cold and age. The weather from NASA POWER has three real years.</source>
      <translation>Planen Sie eine Reserve ein: Ein typisches Jahr lässt die schlechtesten Winter aus, und eine Batterie verliert durch Kälte und Alterung an Kapazität. Die Wetterdaten von NASA POWER umfassen drei echte Jahre.</translation>
    </message>
    <message>
      <source>An HTML page of each point's charge over the year.</source>
      <translation>Eine HTML-Seite mit dem Ladezustand jedes Punkts im Jahresverlauf.</translation>
    </message>
    <message>
      <source>An array gets a verdict only for a tilt and azimuth that you gave. It never passes while one of its points lacks figures, and is undecided if the threshold lies within its range. A verdict is not an approval by any incentive programme.</source>
      <translation>Ein Modulfeld erhält nur dann ein Urteil, wenn Sie Neigung und Azimut angegeben haben. Es besteht nie, solange einem seiner Punkte Werte fehlen, und bleibt offen, wenn der Schwellenwert in seiner Spanne liegt. Ein Urteil ist keine Anerkennung durch ein Förderprogramm.</translation>
    </message>
    <message>
      <source>Angles and north</source>
      <translation>Winkel und Nord</translation>
    </message>
    <message>
      <source>Another program or run is writing to {path}, so it was left as it is. The results are in {aside}.</source>
      <translation>Ein anderes Programm oder ein anderer Lauf schreibt in {path}, daher blieb die Datei unverändert. Die Ergebnisse stehen in {aside}.</translation>
    </message>
    <message>
      <source>Apr</source>
      <translation>Apr</translation>
    </message>
    <message>
      <source>April</source>
      <translation>April</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Fläche</translation>
    </message>
    <message>
      <source>Array</source>
      <translation>Modulfeld</translation>
    </message>
    <message>
      <source>Array id of each point</source>
      <translation>Modulfeld-ID jedes Punkts</translation>
    </message>
    <message>
      <source>Arrays</source>
      <translation>Modulfelder</translation>
    </message>
    <message>
      <source>Arrays, roofs, districts or streets</source>
      <translation>Modulfelder, Dächer, Stadtteile oder Straßen</translation>
    </message>
    <message>
      <source>Arrays: {passed} pass, {failed} fail, {undecided} undecided, {unjudged} without a verdict.</source>
      <translation>Modulfelder: {passed} erfüllt, {failed} nicht erfüllt, {undecided} offen, {unjudged} ohne Urteil.</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>Wie in der Datei angegeben</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Wie geschrieben</translation>
    </message>
    <message>
      <source>Assess from street panoramas</source>
      <translation>Aus Straßenpanoramen bewerten</translation>
    </message>
    <message>
      <source>Assess photo layer</source>
      <translation>Fotolayer bewerten</translation>
    </message>
    <message>
      <source>Assess photos</source>
      <translation>Fotos bewerten</translation>
    </message>
    <message>
      <source>Assess photos…</source>
      <translation>Fotos bewerten…</translation>
    </message>
    <message>
      <source>Assess points from a surface model</source>
      <translation>Punkte aus Oberflächenmodell bewerten</translation>
    </message>
    <message>
      <source>Assess shade</source>
      <translation>Verschattung bewerten</translation>
    </message>
    <message>
      <source>Assess the photos</source>
      <translation>Die Fotos bewerten</translation>
    </message>
    <message>
      <source>Assess the photos and trace a roof face first.</source>
      <translation>Bewerten Sie zuerst die Fotos und zeichnen Sie eine Dachfläche.</translation>
    </message>
    <message>
      <source>Assess the photos first, or choose a survey file.</source>
      <translation>Bewerten Sie zuerst die Fotos oder wählen Sie eine Erhebungsdatei.</translation>
    </message>
    <message>
      <source>Assess the photos first.</source>
      <translation>Bewerten Sie zuerst die Fotos.</translation>
    </message>
    <message>
      <source>Assessed points</source>
      <translation>Bewertete Punkte</translation>
    </message>
    <message>
      <source>Assesses points from a surface model instead of photos, for a site that nobody has visited.</source>
      <translation>Bewertet Punkte anhand eines Oberflächenmodells statt anhand von Fotos, für einen Standort, den noch niemand besichtigt hat.</translation>
    </message>
    <message>
      <source>Assesses points, or lines at regular intervals, from nearby street panoramas of Panoramax, Mapillary or Google.</source>
      <translation>Bewertet Punkte, oder Linien in festem Abstand, anhand naher Straßenpanoramen von Panoramax, Mapillary oder Google.</translation>
    </message>
    <message>
      <source>Assesses the points of a layer that has a photo's path in a field, such as one from QField, Mergin Maps or Import geotagged photos.</source>
      <translation>Bewertet die Punkte eines Layers, der den Pfad eines Fotos in einem Feld führt, etwa aus QField, Mergin Maps oder „Geogetaggte Fotos importieren“.</translation>
    </message>
    <message>
      <source>Assumed tilt / azimuth</source>
      <translation>Neigung / Azimut (angenommen)</translation>
    </message>
    <message>
      <source>At each point we record which parts of the sky are open, and which are hidden by trees, buildings and hills. The sun is then followed through a whole year in steps of five minutes. Direct sunlight counts when the sun stands in open sky. Light from the rest of the sky counts as far as the panel can see that sky (Perez's model).</source>
      <translation>An jedem Punkt erfassen wir, welche Teile des Himmels frei sind und welche von Bäumen, Gebäuden und Bergen verdeckt werden. Dann wird der Lauf der Sonne in Schritten von fünf Minuten durch ein ganzes Jahr verfolgt. Direktes Sonnenlicht zählt, wenn die Sonne am freien Himmel steht. Licht vom übrigen Himmel zählt, soweit das Modul diesen Himmel sieht (Perez-Modell).</translation>
    </message>
    <message>
      <source>Aug</source>
      <translation>Aug</translation>
    </message>
    <message>
      <source>August</source>
      <translation>August</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Urheber</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>Azimuth</source>
      <translation>Azimut</translation>
    </message>
    <message>
      <source>Azimuth (°)</source>
      <translation>Azimut (°)</translation>
    </message>
    <message>
      <source>Azimuth 0 in the files</source>
      <translation>Azimut 0 in den Dateien</translation>
    </message>
    <message>
      <source>Azimuth of racks (°)</source>
      <translation>Azimut der Aufständerung (°)</translation>
    </message>
    <message>
      <source>Azimuth of the face (° from true north; south is 180)</source>
      <translation>Azimut der Dachfläche (° ab geografisch Nord; Süd ist 180)</translation>
    </message>
    <message>
      <source>Azimuth {azimuth}°, elevation {elevation}°</source>
      <translation>Azimut {azimuth}°, Höhe {elevation}°</translation>
    </message>
    <message>
      <source>BUILDINGS holds no footprint. Check its filter or selection.</source>
      <translation>BUILDINGS enthält keinen Grundriss. Prüfen Sie Filter oder Auswahl.</translation>
    </message>
    <message>
      <source>BUILDINGS spans over {widest_km} km. Select one town, or check the layer's CRS.</source>
      <translation>BUILDINGS erstreckt sich über mehr als {widest_km} km. Wählen Sie einen einzelnen Ort aus oder prüfen Sie das KBS des Layers.</translation>
    </message>
    <message>
      <source>Back to the point's own tilt and azimuth</source>
      <translation>Zurück zu Neigung und Azimut des Punkts</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>Ausgewogen</translation>
    </message>
    <message>
      <source>Battery</source>
      <translation>Batterie</translation>
    </message>
    <message>
      <source>Battery (Wh)</source>
      <translation>Batterie (Wh)</translation>
    </message>
    <message>
      <source>Battery lasts</source>
      <translation>Batterie reicht</translation>
    </message>
    <message>
      <source>Best angle</source>
      <translation>Bester Winkel</translation>
    </message>
    <message>
      <source>Best azimuth</source>
      <translation>Bester Azimut</translation>
    </message>
    <message>
      <source>Best for months</source>
      <translation>Optimal für die Monate</translation>
    </message>
    <message>
      <source>Best tilt</source>
      <translation>Beste Neigung</translation>
    </message>
    <message>
      <source>Best tilt / azimuth here</source>
      <translation>Neigung / Azimut (hier am besten)</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>Pinsel</translation>
    </message>
    <message>
      <source>Building</source>
      <translation>Gebäude</translation>
    </message>
    <message>
      <source>Building footprints. Each roof face keeps its building's attributes.</source>
      <translation>Gebäudegrundrisse. Jede Dachfläche behält die Attribute ihres Gebäudes.</translation>
    </message>
    <message>
      <source>Building footprints. If they have heights, they can be used instead of a surface model.</source>
      <translation>Gebäudegrundrisse. Wenn sie Höhen haben, können sie ein Oberflächenmodell ersetzen.</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Gebäude</translation>
    </message>
    <message>
      <source>Buildings and trees stand about {height_m:.0f} m tall in the surface model. If they are not so tall, check the unit of its heights, and that it is not a shaded picture of the land.</source>
      <translation>Gebäude und Bäume sind im Oberflächenmodell etwa {height_m:.0f} m hoch. Falls sie nicht so hoch sind, prüfen Sie die Höheneinheit und stellen Sie sicher, dass es keine Schummerung des Geländes ist.</translation>
    </message>
    <message>
      <source>Buildings without a height count as gaps in the model: {unknown} of them.</source>
      <translation>Gebäude ohne Höhe gelten als Lücken im Modell. Anzahl: {unknown}.</translation>
    </message>
    <message>
      <source>By default each point keeps the weather that it was assessed with.</source>
      <translation>Standardmäßig behält jeder Punkt die Wetterdaten, mit denen er bewertet wurde.</translation>
    </message>
    <message>
      <source>By its time and place, the photo was taken at night. Take it again by daylight, or give the right time with POSITIONS.</source>
      <translation>Laut Zeit und Ort wurde das Foto nachts aufgenommen. Wiederholen Sie es bei Tageslicht oder geben Sie mit POSITIONS die richtige Zeit an.</translation>
    </message>
    <message>
      <source>By the lens file, this photo's circle would be {fov_deg:.0f}° across, which no fisheye is. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>Laut Objektivdatei würde der Bildkreis dieses Fotos {fov_deg:.0f}° umfassen, was bei keinem Fischauge vorkommt. Verwenden Sie die Objektivdatei für die Kamera und das Objektiv dieser Aufnahme oder kalibrieren Sie beide.</translation>
    </message>
    <message>
      <source>CANOPY is too high for trees. Give the heights above the ground.</source>
      <translation>CANOPY ist für Bäume zu hoch. Geben Sie die Höhen über dem Boden an.</translation>
    </message>
    <message>
      <source>CANOPY lies outside the surface model. Check the CRS of both.</source>
      <translation>CANOPY liegt außerhalb des Oberflächenmodells. Prüfen Sie das KBS von beiden.</translation>
    </message>
    <message>
      <source>CRS of the positions</source>
      <translation>KBS der Positionen</translation>
    </message>
    <message>
      <source>CRS of the surface model</source>
      <translation>KBS des Oberflächenmodells</translation>
    </message>
    <message>
      <source>Calibrate lens</source>
      <translation>Objektiv kalibrieren</translation>
    </message>
    <message>
      <source>Camera pitch (°)</source>
      <translation>Nickwinkel der Kamera (°)</translation>
    </message>
    <message>
      <source>Camera roll (°)</source>
      <translation>Rollwinkel der Kamera (°)</translation>
    </message>
    <message>
      <source>Camera's time zone</source>
      <translation>Zeitzone der Kamera</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>Cannot read the logo {path}. Give a PNG, JPEG or SVG picture.</source>
      <translation>Das Logo {path} lässt sich nicht lesen. Geben Sie ein PNG-, JPEG- oder SVG-Bild an.</translation>
    </message>
    <message>
      <source>Cannot read {file}: {cause}. Check the path.</source>
      <translation>{file} lässt sich nicht lesen: {cause}. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
      <source>Cannot read {path} as a point cloud: {cause}. Check that the file is whole.</source>
      <translation>{path} lässt sich nicht als Punktwolke lesen: {cause}. Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
      <source>Cannot read {path} as a raster: {cause}. Check that the file is whole.</source>
      <translation>{path} lässt sich nicht als Raster lesen: {cause}. Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}. Check its permissions.</source>
      <translation>{path} lässt sich nicht lesen: {cause}. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}. Choose a whole model folder, or reinstall SkyShade to restore its own.</source>
      <translation>{path} lässt sich nicht lesen: {cause}. Wählen Sie einen vollständigen Modellordner oder installieren Sie SkyShade neu, um das eingebaute Modell wiederherzustellen.</translation>
    </message>
    <message>
      <source>Cannot write {folder}. {cause}</source>
      <translation>{folder} lässt sich nicht schreiben. {cause}</translation>
    </message>
    <message>
      <source>Cannot write {name}. Its name must end in .pdf.</source>
      <translation>{name} lässt sich nicht schreiben. Der Name muss auf .pdf enden.</translation>
    </message>
    <message>
      <source>Cannot write {name}: it took only {held} of {count} rows. Make room on the disk, or choose a GeoPackage.</source>
      <translation>{name} lässt sich nicht schreiben: Die Datei hat nur {held} von {count} Zeilen aufgenommen. Schaffen Sie Platz auf dem Datenträger oder wählen Sie ein GeoPackage.</translation>
    </message>
    <message>
      <source>Cannot write {path}. Choose a file in a folder that you may change.</source>
      <translation>{path} lässt sich nicht schreiben. Wählen Sie eine Datei in einem Ordner, den Sie ändern dürfen.</translation>
    </message>
    <message>
      <source>Cannot write {path}. {cause}</source>
      <translation>{path} lässt sich nicht schreiben. {cause}</translation>
    </message>
    <message>
      <source>Cannot write {path}: {cause}. Close it, make room or choose another place.</source>
      <translation>{path} lässt sich nicht schreiben: {cause}. Schließen Sie die Datei, schaffen Sie Platz oder wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
      <source>Change the points' figures</source>
      <translation>Werte der Punkte ändern</translation>
    </message>
    <message>
      <source>Changed by hand</source>
      <translation>Von Hand geändert</translation>
    </message>
    <message>
      <source>Charger's efficiency</source>
      <translation>Wirkungsgrad des Ladereglers</translation>
    </message>
    <message>
      <source>Charger's limit (W)</source>
      <translation>Leistungsgrenze des Ladereglers (W)</translation>
    </message>
    <message>
      <source>Charging efficiency</source>
      <translation>Ladewirkungsgrad</translation>
    </message>
    <message>
      <source>Charts</source>
      <translation>Diagramme</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <source>Chimney</source>
      <translation>Schornstein</translation>
    </message>
    <message>
      <source>Chimney or vent</source>
      <translation>Schornstein oder Lüfter</translation>
    </message>
    <message>
      <source>Chimneys and vents</source>
      <translation>Schornsteine und Lüfter</translation>
    </message>
    <message>
      <source>Chimneys or areas to keep free that lie over {near_m:g} m from every roof face: {count}. Check that they are in the right place.</source>
      <translation>Schornsteine oder Sperrflächen, die über {near_m:g} m von jeder Dachfläche entfernt liegen: {count}. Prüfen Sie ihre Lage.</translation>
    </message>
    <message>
      <source>Chimneys, dormers and areas to keep free</source>
      <translation>Schornsteine, Gauben und Sperrflächen</translation>
    </message>
    <message>
      <source>Choose a folder for the sample survey</source>
      <translation>Ordner für die Beispielerhebung wählen</translation>
    </message>
    <message>
      <source>Choose the folder of photos first.</source>
      <translation>Wählen Sie zuerst den Fotoordner.</translation>
    </message>
    <message>
      <source>Choose the folder with your photos of the sky. For a fisheye lens, also type its field of view. The weather is downloaded, unless you choose a weather file.</source>
      <translation>Wählen Sie den Ordner mit Ihren Himmelsfotos. Geben Sie bei einem Fischaugenobjektiv auch dessen Bildwinkel ein. Die Wetterdaten werden heruntergeladen, sofern Sie keine Wetterdatei wählen.</translation>
    </message>
    <message>
      <source>Choosing versions that fit QGIS's own packages…</source>
      <translation>Versionen werden gewählt, die zu den QGIS-eigenen Paketen passen…</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>Bildkreis</translation>
    </message>
    <message>
      <source>Circle of the fisheye photo</source>
      <translation>Bildkreis des Fischaugenfotos</translation>
    </message>
    <message>
      <source>Click a distant landmark in the photo, such as a mast or a roof's corner.</source>
      <translation>Klicken Sie im Foto auf eine ferne Landmarke, etwa einen Mast oder eine Dachecke.</translation>
    </message>
    <message>
      <source>Click a panel on the map to take it out of the system.</source>
      <translation>Klicken Sie in der Karte auf ein Modul, um es aus der Anlage zu entfernen.</translation>
    </message>
    <message>
      <source>Click an assessed point on the map.</source>
      <translation>Klicken Sie in der Karte auf einen bewerteten Punkt.</translation>
    </message>
    <message>
      <source>Click around the tree's crown, a metre outside it. End with a right click.</source>
      <translation>Klicken Sie mit einem Meter Abstand rund um die Baumkrone. Schließen Sie mit einem Rechtsklick ab.</translation>
    </message>
    <message>
      <source>Click each corner, starting with the eave. End with a right click.</source>
      <translation>Klicken Sie jede Ecke an, beginnend mit der Traufe. Schließen Sie mit einem Rechtsklick ab.</translation>
    </message>
    <message>
      <source>Click points on the map</source>
      <translation>Punkte in der Karte anklicken</translation>
    </message>
    <message>
      <source>Click the corners, then right-click to fill. Esc starts again.</source>
      <translation>Ecken anklicken, dann mit Rechtsklick füllen. Esc beginnt von vorn.</translation>
    </message>
    <message>
      <source>Click the map where you took this photo.</source>
      <translation>Klicken Sie in der Karte dorthin, wo Sie dieses Foto gemacht haben.</translation>
    </message>
    <message>
      <source>Click the middle of the sun in the photo.</source>
      <translation>Klicken Sie im Foto auf die Mitte der Sonne.</translation>
    </message>
    <message>
      <source>Click three of its corners. No panel is placed on it, and it casts shade.</source>
      <translation>Klicken Sie drei seiner Ecken an. Er wird nicht mit Modulen belegt und wirft Schatten.</translation>
    </message>
    <message>
      <source>Clockwise from true north. For a panorama it is the direction of its centre. If empty, north is found from the sun, the compass reading and the other photos.</source>
      <translation>Im Uhrzeigersinn ab geografisch Nord. Bei einem Panorama ist es die Richtung seiner Mitte. Wenn leer, wird Nord aus der Sonne, dem Kompasswert und den anderen Fotos bestimmt.</translation>
    </message>
    <message>
      <source>Clockwise from true north. If empty, each point keeps its own.</source>
      <translation>Im Uhrzeigersinn ab geografisch Nord. Wenn leer, behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>Clockwise from true north. If empty, the racks face the same way as the roof face or, on a level one, towards the equator.</source>
      <translation>Im Uhrzeigersinn ab geografisch Nord. Wenn leer, ist die Aufständerung wie die Dachfläche ausgerichtet, auf einer waagerechten Fläche zum Äquator.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. If empty, each point keeps its own.</source>
      <translation>Im Uhrzeigersinn ab geografisch Nord: 90 ist Ost, 180 Süd. Wenn leer, behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Cloudless year (no kWh)</source>
      <translation>Wolkenloses Jahr (ohne kWh)</translation>
    </message>
    <message>
      <source>Comments</source>
      <translation>Anmerkungen</translation>
    </message>
    <message>
      <source>Compass: {angle}°</source>
      <translation>Kompass: {angle}°</translation>
    </message>
    <message>
      <source>Conclusion</source>
      <translation>Fazit</translation>
    </message>
    <message>
      <source>Confirms that you have checked the outline of the sky, the circle and north</source>
      <translation>Bestätigt, dass Sie den Umriss des Himmels, den Bildkreis und Nord geprüft haben</translation>
    </message>
    <message>
      <source>Contact details</source>
      <translation>Kontaktdaten</translation>
    </message>
    <message>
      <source>Correction to the compass reading (°)</source>
      <translation>Korrektur des Kompasswerts (°)</translation>
    </message>
    <message>
      <source>Coverage and errors</source>
      <translation>Abdeckung und Fehler</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Quellen</translation>
    </message>
    <message>
      <source>DATE_FROM is after DATE_TO. Swap them.</source>
      <translation>DATE_FROM liegt nach DATE_TO. Vertauschen Sie beide.</translation>
    </message>
    <message>
      <source>DISK is “{given}”. Write auto, full, diagonal, or x,y,radius in pixels.</source>
      <translation>DISK ist „{given}“. Schreiben Sie auto, full, diagonal oder x,y,radius in Pixeln.</translation>
    </message>
    <message>
      <source>Daily load</source>
      <translation>Tagesverbrauch</translation>
    </message>
    <message>
      <source>Dec</source>
      <translation>Dez</translation>
    </message>
    <message>
      <source>December</source>
      <translation>Dezember</translation>
    </message>
    <message>
      <source>Design the system</source>
      <translation>Anlage planen</translation>
    </message>
    <message>
      <source>Diffuse shading</source>
      <translation>Diffuse Verschattung</translation>
    </message>
    <message>
      <source>Direct-light shading, April</source>
      <translation>Verschattung der Direktstrahlung, April</translation>
    </message>
    <message>
      <source>Direct-light shading, August</source>
      <translation>Verschattung der Direktstrahlung, August</translation>
    </message>
    <message>
      <source>Direct-light shading, December</source>
      <translation>Verschattung der Direktstrahlung, Dezember</translation>
    </message>
    <message>
      <source>Direct-light shading, February</source>
      <translation>Verschattung der Direktstrahlung, Februar</translation>
    </message>
    <message>
      <source>Direct-light shading, January</source>
      <translation>Verschattung der Direktstrahlung, Januar</translation>
    </message>
    <message>
      <source>Direct-light shading, July</source>
      <translation>Verschattung der Direktstrahlung, Juli</translation>
    </message>
    <message>
      <source>Direct-light shading, June</source>
      <translation>Verschattung der Direktstrahlung, Juni</translation>
    </message>
    <message>
      <source>Direct-light shading, March</source>
      <translation>Verschattung der Direktstrahlung, März</translation>
    </message>
    <message>
      <source>Direct-light shading, May</source>
      <translation>Verschattung der Direktstrahlung, Mai</translation>
    </message>
    <message>
      <source>Direct-light shading, November</source>
      <translation>Verschattung der Direktstrahlung, November</translation>
    </message>
    <message>
      <source>Direct-light shading, October</source>
      <translation>Verschattung der Direktstrahlung, Oktober</translation>
    </message>
    <message>
      <source>Direct-light shading, September</source>
      <translation>Verschattung der Direktstrahlung, September</translation>
    </message>
    <message>
      <source>Direct-light shading, year</source>
      <translation>Verschattung der Direktstrahlung, Jahr</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Richtung</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge</source>
      <translation>Richtung der oberen Bildkante</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge (° from true north; optional)</source>
      <translation>Richtung der oberen Bildkante (° ab geografisch Nord; optional)</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge (°)</source>
      <translation>Richtung der oberen Bildkante (°)</translation>
    </message>
    <message>
      <source>Disagreement with the surface model</source>
      <translation>Abweichung vom Oberflächenmodell</translation>
    </message>
    <message>
      <source>Discharging efficiency</source>
      <translation>Entladewirkungsgrad</translation>
    </message>
    <message>
      <source>Distance along</source>
      <translation>Abstand entlang der Linie</translation>
    </message>
    <message>
      <source>Distance moved</source>
      <translation>Versatz</translation>
    </message>
    <message>
      <source>Downloading and unpacking…</source>
      <translation>Herunterladen und Entpacken…</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Ziehen</translation>
    </message>
    <message>
      <source>Drag a panel on the map. It snaps to the panels beside it.</source>
      <translation>Ziehen Sie ein Modul in der Karte. Es rastet an den Nachbarmodulen ein.</translation>
    </message>
    <message>
      <source>Drag around the middle until the compass fits the photo.</source>
      <translation>Ziehen Sie um die Mitte, bis der Kompass zum Foto passt.</translation>
    </message>
    <message>
      <source>Drag points</source>
      <translation>Punkte ziehen</translation>
    </message>
    <message>
      <source>Drag the circle's edge to resize it, or its inside to move it onto the rim.</source>
      <translation>Ziehen Sie am Rand des Kreises, um die Größe zu ändern, oder innen, um ihn auf den Bildrand zu schieben.</translation>
    </message>
    <message>
      <source>Draws assessed points in one of the ready styles, with map tips and a tidy form.</source>
      <translation>Zeichnet bewertete Punkte in einem der fertigen Stile, mit Kartenhinweisen und einem übersichtlichen Formular.</translation>
    </message>
    <message>
      <source>E</source>
      <translation>O</translation>
    </message>
    <message>
      <source>Each array's azimuth, clockwise from true north: 90 is east. If empty, the array's field azimuth is used. Without that field, each point keeps its own.</source>
      <translation>Der Azimut jedes Modulfelds, im Uhrzeigersinn ab geografisch Nord: 90 ist Ost. Wenn leer, wird dessen Feld azimuth verwendet. Ohne dieses Feld behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>Each array's tilt, from 0 (level) to 90. If empty, the array's field tilt is used. Without that field, each point keeps its own.</source>
      <translation>Die Neigung jedes Modulfelds, von 0 (waagerecht) bis 90. Wenn leer, wird dessen Feld tilt verwendet. Ohne dieses Feld behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>Each panel's yield is worked out from the light at its own place. It allows for shade, reflection, heat, the inverter and {losses} of other losses, such as dirt and wiring.</source>
      <translation>Der Ertrag jedes Moduls wird aus der Einstrahlung an seinem Platz berechnet. Er berücksichtigt Verschattung, Reflexion, Erwärmung, den Wechselrichter und {losses} sonstige Verluste, etwa durch Verschmutzung und Leitungen.</translation>
    </message>
    <message>
      <source>Each picture's skyline is matched to this model, which gives north and a better position, even under cloud. Give a raster, a LAS or LAZ file, or a folder of tiles.</source>
      <translation>Die Horizontlinie jedes Bilds wird mit diesem Modell abgeglichen. Das liefert Nord und eine bessere Position, auch bei Bewölkung. Geben Sie ein Raster, eine LAS- oder LAZ-Datei oder einen Ordner mit Kacheln an.</translation>
    </message>
    <message>
      <source>Each point keeps its tilt, azimuth, north, weather and albedo unless you give new ones, here or by typing them into its row. In QGIS, angles may be expressions. For example, "heading" + 90 as the direction of the photo's top edge turns every photo by 90°.</source>
      <translation>Jeder Punkt behält Neigung, Azimut, Nord, Wetterdaten und Albedo, sofern Sie keine neuen Werte angeben, hier oder in seiner Tabellenzeile. In QGIS können Winkel Ausdrücke sein. Zum Beispiel dreht "heading" + 90 als Richtung der oberen Bildkante jedes Foto um 90°.</translation>
    </message>
    <message>
      <source>Each roof face gets its tilt, azimuth, usable area, kWp and kWh, with the shade of the buildings, trees and hills around it. Chimneys and dormers are cut out. The panels are assumed to lie flat on the roof, without racks even on a flat roof. North faces and shaded ones count too, unless you give a minimum TSRF, such as 0.7.</source>
      <translation>Jede Dachfläche erhält Neigung, Azimut, nutzbare Fläche, kWp und kWh, einschließlich der Verschattung durch umliegende Gebäude, Bäume und Berge. Schornsteine und Gauben werden ausgespart. Die Module werden als dachparallel angenommen, auch auf einem Flachdach ohne Aufständerung. Nordflächen und verschattete Flächen zählen mit, sofern Sie keinen Mindest-TSRF angeben, etwa 0,7.</translation>
    </message>
    <message>
      <source>Each view is a square picture.</source>
      <translation>Jede Ansicht ist ein quadratisches Bild.</translation>
    </message>
    <message>
      <source>Earlier layout, to recalculate</source>
      <translation>Frühere Belegung, zum Neuberechnen</translation>
    </message>
    <message>
      <source>East (north is 90), as in GRASS</source>
      <translation>Ost (Nord ist 90), wie in GRASS</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Bearbeitet</translation>
    </message>
    <message>
      <source>Electricity by month (kWh)</source>
      <translation>Stromertrag nach Monat (kWh)</translation>
    </message>
    <message>
      <source>Energy unmet</source>
      <translation>Ungedeckte Energie</translation>
    </message>
    <message>
      <source>Equidistant</source>
      <translation>Äquidistant</translation>
    </message>
    <message>
      <source>Equisolid</source>
      <translation>Flächentreu (equisolid)</translation>
    </message>
    <message>
      <source>Error of a corner: 0 to {worst_px:g} px</source>
      <translation>Fehler einer Ecke: 0 bis {worst_px:g} px</translation>
    </message>
    <message>
      <source>Every cell lies so near an edge or a gap of the surface model that its shade is not known. Give a model that reaches 100 m beyond the site.</source>
      <translation>Jede Zelle liegt so nah an einem Rand oder einer Lücke des Oberflächenmodells, dass ihre Verschattung unbekannt ist. Geben Sie ein Modell an, das 100 m über den Standort hinausreicht.</translation>
    </message>
    <message>
      <source>Every photo gets a point. Its status and note say whether anything went wrong, and what to do.</source>
      <translation>Jedes Foto erhält einen Punkt. Dessen Status und Hinweis sagen, ob etwas schiefging und was zu tun ist.</translation>
    </message>
    <message>
      <source>Every point is on a face, and none has a warning</source>
      <translation>Alle Punkte liegen auf einer Dachfläche, und keiner hat eine Warnung</translation>
    </message>
    <message>
      <source>Export corrected masks</source>
      <translation>Korrigierte Masken exportieren</translation>
    </message>
    <message>
      <source>Export for a simulator</source>
      <translation>Für ein Simulationsprogramm exportieren</translation>
    </message>
    <message>
      <source>Export to simulators</source>
      <translation>Für Simulationsprogramme exportieren</translation>
    </message>
    <message>
      <source>Exported files</source>
      <translation>Exportierte Dateien</translation>
    </message>
    <message>
      <source>Face</source>
      <translation>Dachfläche</translation>
    </message>
    <message>
      <source>Faces: {names}</source>
      <translation>Dachflächen: {names}</translation>
    </message>
    <message>
      <source>Fail</source>
      <translation>Nicht erfüllt</translation>
    </message>
    <message>
      <source>Failed (see the note)</source>
      <translation>Fehlgeschlagen (siehe Hinweis)</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <source>Feb</source>
      <translation>Feb</translation>
    </message>
    <message>
      <source>February</source>
      <translation>Februar</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Fuß</translation>
    </message>
    <message>
      <source>Field of view (°)</source>
      <translation>Bildwinkel (°)</translation>
    </message>
    <message>
      <source>Field with the buildings' heights (m)</source>
      <translation>Feld mit den Gebäudehöhen (m)</translation>
    </message>
    <message>
      <source>Figures are for</source>
      <translation>Werte gelten für</translation>
    </message>
    <message>
      <source>Find and rank roof faces</source>
      <translation>Dachflächen finden und einstufen</translation>
    </message>
    <message>
      <source>Find the photos…</source>
      <translation>Fotos suchen…</translation>
    </message>
    <message>
      <source>Find the shade in your photos</source>
      <translation>Verschattung aus Ihren Fotos ermitteln</translation>
    </message>
    <message>
      <source>Finds the roof faces of each building in a surface model, and ranks them by yield.</source>
      <translation>Findet in einem Oberflächenmodell die Dachflächen jedes Gebäudes und ordnet sie nach Ertrag.</translation>
    </message>
    <message>
      <source>Finds the sky in each photo and writes it as a mask. It also writes an overlay: the photo with the mask, north and the sun's monthly paths drawn on it.</source>
      <translation>Erkennt in jedem Foto den Himmel und schreibt ihn als Maske. Außerdem entsteht eine Überlagerung: das Foto mit eingezeichneter Maske, Nord und den monatlichen Sonnenbahnen.</translation>
    </message>
    <message>
      <source>Fisheye photos are mirrored</source>
      <translation>Fischaugenfotos sind gespiegelt</translation>
    </message>
    <message>
      <source>Fisheye photos need the lens's field of view or a lens file. North is found from the sun, the compass reading, the other photos and any surface model, unless you give the direction of the photo's top edge. If north stays unknown, the point gets a range of solar access but no monthly figures.</source>
      <translation>Fischaugenfotos brauchen den Bildwinkel des Objektivs oder eine Objektivdatei. Nord wird aus der Sonne, dem Kompasswert, den anderen Fotos und gegebenenfalls einem Oberflächenmodell bestimmt, sofern Sie die Richtung der oberen Bildkante nicht angeben. Bleibt Nord unbekannt, erhält der Punkt eine Spanne für den Solarzugang, aber keine Monatswerte.</translation>
    </message>
    <message>
      <source>Fisheye views</source>
      <translation>Fischaugenansichten</translation>
    </message>
    <message>
      <source>Five photos are enough for a roof face: one near each corner and one in the middle. Photos say little about things within 4 m, so draw chimneys, vents and dormers, and give their height.</source>
      <translation>Für eine Dachfläche genügen fünf Fotos: eines nahe jeder Ecke und eines in der Mitte. Über Dinge im Umkreis von 4 m sagen Fotos wenig aus. Zeichnen Sie daher Schornsteine, Lüfter und Gauben ein und geben Sie ihre Höhe an.</translation>
    </message>
    <message>
      <source>Flat</source>
      <translation>Flach</translation>
    </message>
    <message>
      <source>Folder of checkerboard photos</source>
      <translation>Ordner der Schachbrettfotos</translation>
    </message>
    <message>
      <source>Folder of horizon files</source>
      <translation>Ordner der Horizontdateien</translation>
    </message>
    <message>
      <source>Folder of masks</source>
      <translation>Maskenordner</translation>
    </message>
    <message>
      <source>Folder of photos</source>
      <translation>Fotoordner</translation>
    </message>
    <message>
      <source>Folder of the photos</source>
      <translation>Ordner der Fotos</translation>
    </message>
    <message>
      <source>Folder of the project</source>
      <translation>Projektordner</translation>
    </message>
    <message>
      <source>Follows the highest obstacle</source>
      <translation>Folgt dem höchsten Hindernis</translation>
    </message>
    <message>
      <source>Footprints do not show the shape of a roof, so it is assumed to be flat and clear. Give SURFACE to find its real faces.</source>
      <translation>Grundrisse zeigen die Dachform nicht, daher wird das Dach als flach und frei angenommen. Geben Sie SURFACE an, um die wirklichen Dachflächen zu finden.</translation>
    </message>
    <message>
      <source>For Google. A run that needs more requests says how many, and buys none. Give 0 to only count them.</source>
      <translation>Für Google. Ein Lauf, der mehr Anfragen braucht, nennt ihre Zahl und kauft keine. Geben Sie 0 an, um sie nur zu zählen.</translation>
    </message>
    <message>
      <source>For Mapillary and Google: an API Header configuration with a header called key. To sign Google's requests, add one called secret.</source>
      <translation>Für Mapillary und Google: eine API-Header-Konfiguration mit einem Header namens key. Um Anfragen an Google zu signieren, fügen Sie einen namens secret hinzu.</translation>
    </message>
    <message>
      <source>For a short report, or a large survey.</source>
      <translation>Für einen kurzen Bericht oder eine große Erhebung.</translation>
    </message>
    <message>
      <source>For a table with x and y in place of longitude and latitude, such as EPSG:25832.</source>
      <translation>Für eine Tabelle mit x und y statt longitude und latitude, etwa EPSG:25832.</translation>
    </message>
    <message>
      <source>For cameras without GPS: a GPS track, or a table with the columns photo, latitude and longitude, and optionally time and heading.</source>
      <translation>Für Kameras ohne GPS: ein GPS-Track oder eine Tabelle mit den Spalten photo, latitude und longitude sowie optional time und heading.</translation>
    </message>
    <message>
      <source>For fisheye pictures that have east on the right when north is at the top.</source>
      <translation>Für Fischaugenbilder, bei denen Ost rechts liegt, wenn Nord oben ist.</translation>
    </message>
    <message>
      <source>For points without a photo, the shade comes from a surface model of the buildings and trees, not from a visit. What has been built, felled or has grown since the model was made is missing, and the likely range does not allow for it.</source>
      <translation>Bei Punkten ohne Foto stammt die Verschattung aus einem Oberflächenmodell der Gebäude und Bäume, nicht aus einer Besichtigung. Was seit der Erstellung des Modells gebaut oder gefällt wurde oder gewachsen ist, fehlt und ist auch in der wahrscheinlichen Spanne nicht berücksichtigt.</translation>
    </message>
    <message>
      <source>For programs that need pure black and white: a pixel is white if more than this share of it is sky, such as 0.5. If empty, a pixel's grey shows its share of sky, which gives more exact figures.</source>
      <translation>Für Programme, die reines Schwarzweiß brauchen: Ein Pixel ist weiß, wenn mehr als dieser Anteil davon Himmel ist, etwa 0,5. Wenn leer, zeigt der Grauwert eines Pixels seinen Himmelsanteil, was genauere Werte ergibt.</translation>
    </message>
    <message>
      <source>For the roof map, the same is done for every spot on the roof. The map is most certain near the points.</source>
      <translation>Für die Dachkarte geschieht dasselbe an jeder Stelle des Dachs. In der Nähe der Punkte ist die Karte am verlässlichsten.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>From 0 (level) to 90, or a pitch such as 6/12. If empty, each point keeps its own.</source>
      <translation>Von 0 (waagerecht) bis 90, oder ein Steigungsverhältnis wie 6/12. Wenn leer, behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of the roof face or, without one, the ideal tilt for the site.</source>
      <translation>Von 0 (waagerecht) bis 90, oder ein Steigungsverhältnis wie 6/12. Wenn leer, gilt die Neigung der Dachfläche oder, ohne Dachfläche, die ideale Neigung für den Standort.</translation>
    </message>
    <message>
      <source>From azimuth</source>
      <translation>Von Azimut</translation>
    </message>
    <message>
      <source>From elevation</source>
      <translation>Von Höhenwinkel</translation>
    </message>
    <message>
      <source>From the front of one row to the front of the next. If empty, the rows are spaced so that none shades the next at noon in midwinter.</source>
      <translation>Von der Vorderkante einer Reihe bis zur Vorderkante der nächsten. Wenn leer, stehen die Reihen so weit auseinander, dass am Mittag der Wintersonnenwende keine die nächste verschattet.</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Mehrertrag</translation>
    </message>
    <message>
      <source>Gain in light</source>
      <translation>Gewinn an Einstrahlung</translation>
    </message>
    <message>
      <source>Gain in solar access</source>
      <translation>Gewinn an Solarzugang</translation>
    </message>
    <message>
      <source>Gain in yield</source>
      <translation>Mehrertrag</translation>
    </message>
    <message>
      <source>Gap between panels (m)</source>
      <translation>Abstand zwischen Modulen (m)</translation>
    </message>
    <message>
      <source>Getting the weather…</source>
      <translation>Wetterdaten werden geladen…</translation>
    </message>
    <message>
      <source>Give ARRAYS, or choose a field as POINT_ID to group the points by.</source>
      <translation>Geben Sie ARRAYS an oder wählen Sie als POINT_ID ein Feld, nach dem die Punkte gruppiert werden.</translation>
    </message>
    <message>
      <source>Give INPUT or SURFACE, or both.</source>
      <translation>Geben Sie INPUT, SURFACE oder beides an.</translation>
    </message>
    <message>
      <source>Give SURFACE, or BUILDINGS with their heights.</source>
      <translation>Geben Sie SURFACE an, oder BUILDINGS mit Höhen.</translation>
    </message>
    <message>
      <source>Give a constant load, a day and a night load, or a table of loads in local standard time. The simulation needs real weather, not the cloudless year.</source>
      <translation>Geben Sie eine konstante Last, eine Tag- und eine Nachtlast oder ein Lastprofil in örtlicher Normalzeit an. Die Simulation braucht echte Wetterdaten, nicht das wolkenlose Jahr.</translation>
    </message>
    <message>
      <source>Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of its own, at the survey's position. For files that name no position, give a latitude and longitude or a table of positions.</source>
      <translation>Geben Sie einen Ordner an oder tippen Sie den Pfad einer Datei ein. Jede Horizontlinie einer SunEye-Erhebung wird zu einem eigenen Punkt an der Position der Erhebung. Geben Sie für Dateien ohne Position Breiten- und Längengrad oder eine Tabelle mit Positionen an.</translation>
    </message>
    <message>
      <source>Give both LATITUDE (-90 to 90) and LONGITUDE (-180 to 180).</source>
      <translation>Geben Sie sowohl LATITUDE (-90 bis 90) als auch LONGITUDE (-180 bis 180) an.</translation>
    </message>
    <message>
      <source>Give the roof faces to get one set of files for each face, which is what a simulator takes. Without them, each point gets its own set. A text file in each folder explains the files' angles and units.</source>
      <translation>Geben Sie die Dachflächen an, um je Dachfläche einen Dateisatz zu erhalten, wie ihn ein Simulationsprogramm erwartet. Ohne sie erhält jeder Punkt einen eigenen Satz. Eine Textdatei in jedem Ordner erklärt die Winkel und Einheiten der Dateien.</translation>
    </message>
    <message>
      <source>Gives assessed points new figures for another tilt, azimuth, north or weather. It works from each point's stored sky, so it does not need the photos.</source>
      <translation>Berechnet für bewertete Punkte neue Werte mit anderer Neigung, anderem Azimut, anderer Nordrichtung oder anderen Wetterdaten. Grundlage ist der gespeicherte Himmel jedes Punkts, die Fotos sind also nicht nötig.</translation>
    </message>
    <message>
      <source>Going by the sun or the other pictures, the picture's compass reading is {turn_deg:.0f}° out. It was corrected.</source>
      <translation>Der Sonne oder den anderen Bildern zufolge weicht der Kompasswert des Bilds um {turn_deg:.0f}° ab. Er wurde korrigiert.</translation>
    </message>
    <message>
      <source>Going by the sun, the photo's top edge (a panorama's centre) points to {heading_deg:.0f}°. Check the direction that you gave.</source>
      <translation>Der Sonne zufolge zeigt die obere Bildkante (beim Panorama die Mitte) nach {heading_deg:.0f}°. Prüfen Sie die angegebene Richtung.</translation>
    </message>
    <message>
      <source>Going by the surface model, the photo's top edge (a panorama's centre) points to {heading_deg:.0f}°. Check the direction that you gave.</source>
      <translation>Dem Oberflächenmodell zufolge zeigt die obere Bildkante (beim Panorama die Mitte) nach {heading_deg:.0f}°. Prüfen Sie die angegebene Richtung.</translation>
    </message>
    <message>
      <source>Google</source>
      <translation>Google</translation>
    </message>
    <message>
      <source>Google refused the key. Check it and its signing secret, and that billing and the Street View Static API are enabled for it.</source>
      <translation>Google hat den Schlüssel abgelehnt. Prüfen Sie ihn und sein Signatur-Secret sowie, ob die Abrechnung und die Street View Static API dafür aktiviert sind.</translation>
    </message>
    <message>
      <source>Google sent tiles of another shape than was asked for. Report this.</source>
      <translation>Google hat Kacheln in einem anderen Format als angefordert gesendet. Bitte melden Sie das.</translation>
    </message>
    <message>
      <source>Google's signing secret is damaged. Copy it again.</source>
      <translation>Das Signatur-Secret für Google ist beschädigt. Kopieren Sie es erneut.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. If your own agreement allows this use, say so with GOOGLE_AGREEMENT; else choose another PROVIDER.</source>
      <translation>Googles Standardbedingungen schränken das Ableiten von Daten aus Street View ein. Wenn Ihr eigener Vertrag diese Nutzung erlaubt, bestätigen Sie das mit GOOGLE_AGREEMENT; wählen Sie sonst einen anderen PROVIDER.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. SkyShade uses Google only if you state that your own agreement allows it.</source>
      <translation>Googles Standardbedingungen schränken das Ableiten von Daten aus Street View ein. SkyShade nutzt Google nur, wenn Sie erklären, dass Ihr eigener Vertrag es erlaubt.</translation>
    </message>
    <message>
      <source>Guide</source>
      <translation>Assistent</translation>
    </message>
    <message>
      <source>Hardly any of the year's sunlight is lost to shade.</source>
      <translation>Im Jahr geht kaum Sonnenlicht durch Verschattung verloren.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Bildrichtung</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Höhe</translation>
    </message>
    <message>
      <source>Height (m)</source>
      <translation>Höhe (m)</translation>
    </message>
    <message>
      <source>Height (°)</source>
      <translation>Höhe (°)</translation>
    </message>
    <message>
      <source>Height above the roof (m)</source>
      <translation>Höhe über dem Dach (m)</translation>
    </message>
    <message>
      <source>Height above the surface (m)</source>
      <translation>Höhe über der Oberfläche (m)</translation>
    </message>
    <message>
      <source>Height of the camera (m)</source>
      <translation>Höhe der Kamera (m)</translation>
    </message>
    <message>
      <source>Heights that include buildings and trees. Give a raster in any CRS, a LAS or LAZ file, or a folder of tiles.</source>
      <translation>Höhen einschließlich Gebäuden und Bäumen. Geben Sie ein Raster in beliebigem KBS, eine LAS- oder LAZ-Datei oder einen Ordner mit Kacheln an.</translation>
    </message>
    <message>
      <source>Horizon under an overhang</source>
      <translation>Horizont unter einem Überhang</translation>
    </message>
    <message>
      <source>Hour (UTC{offset})</source>
      <translation>Stunde (UTC{offset})</translation>
    </message>
    <message>
      <source>Hour, standard time ({zone})</source>
      <translation>Stunde, Normalzeit ({zone})</translation>
    </message>
    <message>
      <source>Hourly data from the POWER project of NASA's Langley Research Center.</source>
      <translation>Stundenwerte des POWER-Projekts am Langley Research Center der NASA.</translation>
    </message>
    <message>
      <source>Hourly irradiance</source>
      <translation>Stündliche Bestrahlungsstärke</translation>
    </message>
    <message>
      <source>Hours unmet</source>
      <translation>Ungedeckte Stunden</translation>
    </message>
    <message>
      <source>How far a fisheye photo's right edge was raised, or a panorama's right side lowered. If empty, it is estimated from the photo.</source>
      <translation>Wie weit die rechte Kante eines Fischaugenfotos angehoben oder die rechte Seite eines Panoramas abgesenkt war. Wenn leer, wird der Wert aus dem Foto geschätzt.</translation>
    </message>
    <message>
      <source>How far a fisheye photo's top edge, or a panorama's centre, was raised. If empty, it is estimated from the photo.</source>
      <translation>Wie weit die obere Kante eines Fischaugenfotos oder die Mitte eines Panoramas angehoben war. Wenn leer, wird der Wert aus dem Foto geschätzt.</translation>
    </message>
    <message>
      <source>How far from a point its panorama may be, from 1 to 200 m. Beyond about 15 m it may show another street.</source>
      <translation>Wie weit das Panorama vom Punkt entfernt sein darf, von 1 bis 200 m. Ab etwa 15 m kann es eine andere Straße zeigen.</translation>
    </message>
    <message>
      <source>How far it rises above the roof. Type 0 for a skylight, which casts no shade.</source>
      <translation>Wie weit er über das Dach ragt. Geben Sie 0 für ein Dachfenster ein, das keinen Schatten wirft.</translation>
    </message>
    <message>
      <source>How high above the ground a tree's branches begin. Give a number, or the name of a field.</source>
      <translation>In welcher Höhe über dem Boden die Äste eines Baums beginnen. Geben Sie eine Zahl oder einen Feldnamen an.</translation>
    </message>
    <message>
      <source>How high above the roof the photos were taken, for points that do not say. Hand-held photos are about 1.5 m up.</source>
      <translation>In welcher Höhe über dem Dach fotografiert wurde, für Punkte ohne diese Angabe. Bei Fotos aus der Hand sind es etwa 1,5 m.</translation>
    </message>
    <message>
      <source>How high each point is above the roof or the ground.</source>
      <translation>Wie hoch jeder Punkt über dem Dach oder dem Boden liegt.</translation>
    </message>
    <message>
      <source>How many obstacles are listed for each point, starting with the one that costs most light.</source>
      <translation>Wie viele Hindernisse je Punkt aufgeführt werden, beginnend mit dem, das am meisten Einstrahlung kostet.</translation>
    </message>
    <message>
      <source>How the figures are made</source>
      <translation>Wie die Werte entstehen</translation>
    </message>
    <message>
      <source>How the fisheye lens spreads the sky over the photo. Unless you choose one, it is taken from the lens's name or from the photos themselves. Failing that, it is equidistant.</source>
      <translation>Wie das Fischaugenobjektiv den Himmel auf das Foto abbildet. Wenn Sie nichts wählen, wird die Projektion aus dem Namen des Objektivs oder aus den Fotos selbst bestimmt. Gelingt das nicht, gilt sie als äquidistant.</translation>
    </message>
    <message>
      <source>How the panels lie in their rows.</source>
      <translation>Wie die Module in ihren Reihen liegen.</translation>
    </message>
    <message>
      <source>Id of each array</source>
      <translation>ID jedes Modulfelds</translation>
    </message>
    <message>
      <source>If a run is stopped, start it again and it carries on.</source>
      <translation>Wird ein Lauf abgebrochen, starten Sie ihn erneut; er wird dann fortgesetzt.</translation>
    </message>
    <message>
      <source>If empty or 0, every panel that fits is placed.</source>
      <translation>Wenn leer oder 0, werden alle Module platziert, die passen.</translation>
    </message>
    <message>
      <source>If empty, it is 430 W, and the panels of an earlier layout keep their own.</source>
      <translation>Wenn leer, gelten 430 W, und die Module einer früheren Belegung behalten ihren Wert.</translation>
    </message>
    <message>
      <source>If empty, the map shows the year's solar access. The file holds every month either way.</source>
      <translation>Wenn leer, zeigt die Karte den Solarzugang des Jahres. Die Datei enthält in jedem Fall alle Monate.</translation>
    </message>
    <message>
      <source>If empty, the panels lie flat on each roof face.</source>
      <translation>Wenn leer, liegen die Module parallel zur jeweiligen Dachfläche.</translation>
    </message>
    <message>
      <source>If empty, the title is Solar report.</source>
      <translation>Wenn leer, lautet der Titel „Solarbericht“.</translation>
    </message>
    <message>
      <source>If it is a fisheye lens, add photos with the board in the middle.</source>
      <translation>Wenn es ein Fischaugenobjektiv ist, ergänzen Sie Fotos mit dem Brett in der Mitte.</translation>
    </message>
    <message>
      <source>If the file names no unit and its CRS is in feet, the heights are assumed to be in feet too.</source>
      <translation>Wenn die Datei keine Einheit nennt und ihr KBS in Fuß misst, werden auch die Höhen in Fuß angenommen.</translation>
    </message>
    <message>
      <source>If this run is stopped, it cannot be resumed: the same run is going on elsewhere, or {folder} is read-only.</source>
      <translation>Wird dieser Lauf abgebrochen, lässt er sich nicht fortsetzen: Derselbe Lauf ist anderswo aktiv, oder {folder} ist schreibgeschützt.</translation>
    </message>
    <message>
      <source>If you have traced them already, the phone's map shows them and the form offers their names.</source>
      <translation>Wenn Sie sie schon gezeichnet haben, zeigt die Karte auf dem Smartphone sie an, und das Formular bietet ihre Namen an.</translation>
    </message>
    <message>
      <source>Import horizons</source>
      <translation>Horizonte importieren</translation>
    </message>
    <message>
      <source>In a typical year the system should make about {kwh} kWh. Allowing for errors in measuring the shade, that is {low} to {high} kWh. Sunny and dull years will differ as well.</source>
      <translation>In einem typischen Jahr sollte die Anlage etwa {kwh} kWh erzeugen. Mit den Messfehlern der Verschattung sind es {low} bis {high} kWh. Auch sonnige und trübe Jahre weichen davon ab.</translation>
    </message>
    <message>
      <source>In line {line} of {name}, the {column} is {cell}. Write degrees up to {largest_deg}. If the positions are in metres, title their columns x and y.</source>
      <translation>In Zeile {line} von {name} hat {column} den Wert {cell}. Schreiben Sie Gradwerte bis {largest_deg}. Wenn die Positionen in Metern vorliegen, nennen Sie ihre Spalten x und y.</translation>
    </message>
    <message>
      <source>In {file}, the comma or point in {marked} may stand for thousands or decimals. Write whole watts, without either.</source>
      <translation>In {file} kann das Komma oder der Punkt in {marked} Tausender oder Dezimalstellen abtrennen. Schreiben Sie ganze Watt ohne Trennzeichen.</translation>
    </message>
    <message>
      <source>In {file}, {cause}</source>
      <translation>In {file}: {cause}</translation>
    </message>
    <message>
      <source>In {file}, {photo} may mean {one} or {other}. Write its folder too.</source>
      <translation>In {file} kann {photo} für {one} oder {other} stehen. Schreiben Sie auch den Ordner dazu.</translation>
    </message>
    <message>
      <source>In {file}, {unclear} may start with its day or its month. Write dates like 2024-02-01.</source>
      <translation>In {file} kann {unclear} mit dem Tag oder dem Monat beginnen. Schreiben Sie Datumsangaben wie 2024-02-01.</translation>
    </message>
    <message>
      <source>In {name}, direct and diffuse light came to {share:.0%} of the global light. They were scaled to add up to it.</source>
      <translation>In {name} ergaben Direkt- und Diffusstrahlung zusammen {share:.0%} der Globalstrahlung. Sie wurden so skaliert, dass ihre Summe stimmt.</translation>
    </message>
    <message>
      <source>In {name}, direct and diffuse light do not add up to the global light. Use a file that has all three, and check its time zone and place.</source>
      <translation>In {name} ergeben Direkt- und Diffusstrahlung zusammen nicht die Globalstrahlung. Verwenden Sie eine Datei, die alle drei enthält, und prüfen Sie deren Zeitzone und Ort.</translation>
    </message>
    <message>
      <source>Inner corners of the board</source>
      <translation>Innere Ecken des Bretts</translation>
    </message>
    <message>
      <source>Inspect a photo</source>
      <translation>Foto prüfen</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>Inspektor</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <source>Install again</source>
      <translation>Erneut installieren</translation>
    </message>
    <message>
      <source>Install python3-h5py with OSGeo4W Setup, and Microsoft's latest Visual C++ runtime. Then restart QGIS and install again.</source>
      <translation>Installieren Sie python3-h5py mit OSGeo4W Setup sowie Microsofts neueste Visual-C++-Laufzeit. Starten Sie dann QGIS neu und installieren Sie erneut.</translation>
    </message>
    <message>
      <source>Install the Python packages…</source>
      <translation>Python-Pakete installieren…</translation>
    </message>
    <message>
      <source>Installed in the profile</source>
      <translation>Im Profil installiert</translation>
    </message>
    <message>
      <source>Installed. Restart QGIS to use the new packages.</source>
      <translation>Installiert. Starten Sie QGIS neu, um die neuen Pakete zu verwenden.</translation>
    </message>
    <message>
      <source>Installer's comments</source>
      <translation>Anmerkungen des Installateurs</translation>
    </message>
    <message>
      <source>Installing…</source>
      <translation>Installation läuft…</translation>
    </message>
    <message>
      <source>It cannot see {missing}. Share that at the same path.</source>
      <translation>Er findet {missing} nicht. Geben Sie die Datei unter demselben Pfad frei.</translation>
    </message>
    <message>
      <source>It has another model or version of SkyShade. Install it everywhere.</source>
      <translation>Er hat ein anderes Modell oder eine andere Version von SkyShade. Installieren Sie überall dieselbe.</translation>
    </message>
    <message>
      <source>It is used instead of any position in the files. South is negative.</source>
      <translation>Hat Vorrang vor Positionen in den Dateien. Süd ist negativ.</translation>
    </message>
    <message>
      <source>It is used instead of any position in the files. West is negative.</source>
      <translation>Hat Vorrang vor Positionen in den Dateien. West ist negativ.</translation>
    </message>
    <message>
      <source>It yields {kwh:.0f} kWh a year with optimisers (range: {lo:.0f} to {hi:.0f}), or {string:.0f} kWh without them.</source>
      <translation>Sie liefert mit Leistungsoptimierern {kwh:.0f} kWh pro Jahr (Spanne: {lo:.0f} bis {hi:.0f}), ohne sie {string:.0f} kWh.</translation>
    </message>
    <message>
      <source>Its circle lies elsewhere than in the other photos. Leave a clip-on lens in place for all the photos.</source>
      <translation>Sein Bildkreis liegt anders als in den übrigen Fotos. Lassen Sie ein Aufsteckobjektiv für alle Fotos an seinem Platz.</translation>
    </message>
    <message>
      <source>Its corners are {error_px:.1f} px off, against {usual_px:.2f} px in the other photos. The board was bent or blurred, or the lens had moved.</source>
      <translation>Seine Ecken weichen um {error_px:.1f} px ab, in den übrigen Fotos um {usual_px:.2f} px. Das Brett war gebogen oder unscharf, oder das Objektiv war verrutscht.</translation>
    </message>
    <message>
      <source>Its photo was not found. Give PHOTO_FOLDER.</source>
      <translation>Das zugehörige Foto wurde nicht gefunden. Geben Sie PHOTO_FOLDER an.</translation>
    </message>
    <message>
      <source>Its size, {size}, is not the {usual} of the others. Take all photos in one camera mode.</source>
      <translation>Seine Größe ist {size}, die der übrigen Fotos {usual}. Nehmen Sie alle Fotos im selben Kameramodus auf.</translation>
    </message>
    <message>
      <source>Its stored sky was merged from several photos or changed by a what-if, so it is not this photo's mask.</source>
      <translation>Sein gespeicherter Himmel wurde aus mehreren Fotos zusammengeführt oder durch ein Szenario geändert und ist daher nicht die Maske dieses Fotos.</translation>
    </message>
    <message>
      <source>Jan</source>
      <translation>Jan</translation>
    </message>
    <message>
      <source>January</source>
      <translation>Januar</translation>
    </message>
    <message>
      <source>Judge by</source>
      <translation>Beurteilen nach</translation>
    </message>
    <message>
      <source>Judged figure, high end</source>
      <translation>Beurteilter Wert, Obergrenze</translation>
    </message>
    <message>
      <source>Judged figure, low end</source>
      <translation>Beurteilter Wert, Untergrenze</translation>
    </message>
    <message>
      <source>Jul</source>
      <translation>Jul</translation>
    </message>
    <message>
      <source>July</source>
      <translation>Juli</translation>
    </message>
    <message>
      <source>Jun</source>
      <translation>Jun</translation>
    </message>
    <message>
      <source>June</source>
      <translation>Juni</translation>
    </message>
    <message>
      <source>Keep bare trees bare</source>
      <translation>Kahle Bäume kahl lassen</translation>
    </message>
    <message>
      <source>Keep each point's weather</source>
      <translation>Wetterdaten jedes Punkts behalten</translation>
    </message>
    <message>
      <source>Kept free</source>
      <translation>Sperrfläche</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Schlüssel</translation>
    </message>
    <message>
      <source>Landmark</source>
      <translation>Landmarke</translation>
    </message>
    <message>
      <source>Landscape</source>
      <translation>Querformat</translation>
    </message>
    <message>
      <source>Latitude (°)</source>
      <translation>Breitengrad (°)</translation>
    </message>
    <message>
      <source>Lay out the panels, and get their yield</source>
      <translation>Module anordnen und ihren Ertrag ermitteln</translation>
    </message>
    <message>
      <source>Layers under the map</source>
      <translation>Hintergrundlayer der Karte</translation>
    </message>
    <message>
      <source>Lays out whole panels on each roof face, and gives the yield of each panel and of the system.</source>
      <translation>Belegt jede Dachfläche mit ganzen Modulen und liefert den Ertrag jedes Moduls und der Anlage.</translation>
    </message>
    <message>
      <source>Leave auto to have the circle found. Write full if it just fills the photo, diagonal for a full-frame fisheye whose field of view is across the diagonal, or x,y,radius in pixels of the upright photo.</source>
      <translation>Lassen Sie auto stehen, damit der Bildkreis gesucht wird. Schreiben Sie full, wenn er das Foto genau ausfüllt, diagonal für ein Vollformat-Fischauge, dessen Bildwinkel über die Diagonale gilt, oder x,y,radius in Pixeln des aufrechten Fotos.</translation>
    </message>
    <message>
      <source>Leave out the points' own pages</source>
      <translation>Seiten der einzelnen Punkte weglassen</translation>
    </message>
    <message>
      <source>Leaves the same open sky</source>
      <translation>Lässt gleich viel freien Himmel</translation>
    </message>
    <message>
      <source>Length of the wedges (m)</source>
      <translation>Länge der Sektoren (m)</translation>
    </message>
    <message>
      <source>Lens file</source>
      <translation>Objektivdatei</translation>
    </message>
    <message>
      <source>Lens projection</source>
      <translation>Projektion des Objektivs</translation>
    </message>
    <message>
      <source>Level error</source>
      <translation>Nivellierfehler</translation>
    </message>
    <message>
      <source>Level ±{value}</source>
      <translation>Waagerechte ±{value}</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Lizenz</translation>
    </message>
    <message>
      <source>Light lost</source>
      <translation>Strahlungs­verlust</translation>
    </message>
    <message>
      <source>Light lost a year</source>
      <translation>Strahlungsverlust pro Jahr</translation>
    </message>
    <message>
      <source>Light lost to shade</source>
      <translation>Verschattungsverlust</translation>
    </message>
    <message>
      <source>Light lost to shade: {month}</source>
      <translation>Verschattungsverlust: {month}</translation>
    </message>
    <message>
      <source>Light lost, April</source>
      <translation>Strahlungsverlust, April</translation>
    </message>
    <message>
      <source>Light lost, August</source>
      <translation>Strahlungsverlust, August</translation>
    </message>
    <message>
      <source>Light lost, December</source>
      <translation>Strahlungsverlust, Dezember</translation>
    </message>
    <message>
      <source>Light lost, February</source>
      <translation>Strahlungsverlust, Februar</translation>
    </message>
    <message>
      <source>Light lost, January</source>
      <translation>Strahlungsverlust, Januar</translation>
    </message>
    <message>
      <source>Light lost, January to December; grey is 100 %</source>
      <translation>Strahlungsverlust, Januar bis Dezember; Grau ist 100 %</translation>
    </message>
    <message>
      <source>Light lost, July</source>
      <translation>Strahlungsverlust, Juli</translation>
    </message>
    <message>
      <source>Light lost, June</source>
      <translation>Strahlungsverlust, Juni</translation>
    </message>
    <message>
      <source>Light lost, March</source>
      <translation>Strahlungsverlust, März</translation>
    </message>
    <message>
      <source>Light lost, May</source>
      <translation>Strahlungsverlust, Mai</translation>
    </message>
    <message>
      <source>Light lost, November</source>
      <translation>Strahlungsverlust, November</translation>
    </message>
    <message>
      <source>Light lost, October</source>
      <translation>Strahlungsverlust, Oktober</translation>
    </message>
    <message>
      <source>Light lost, September</source>
      <translation>Strahlungsverlust, September</translation>
    </message>
    <message>
      <source>Light on the panel</source>
      <translation>Einstrahlung auf das Modul</translation>
    </message>
    <message>
      <source>Light on the panel, mean</source>
      <translation>Einstrahlung auf das Modul, Mittel</translation>
    </message>
    <message>
      <source>Likely range</source>
      <translation>Wahr­schein­liche Spanne</translation>
    </message>
    <message>
      <source>Likely solar access {value}</source>
      <translation>Wahrscheinlicher Solarzugang {value}</translation>
    </message>
    <message>
      <source>Limit on billable requests</source>
      <translation>Höchstzahl kostenpflichtiger Anfragen</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Grenzen</translation>
    </message>
    <message>
      <source>Line {line} of {file} has “{cell}” in column {column}. Write a number from {lowest:g} to {highest:g}.</source>
      <translation>Zeile {line} von {file} enthält „{cell}“ in Spalte {column}. Schreiben Sie eine Zahl von {lowest:g} bis {highest:g}.</translation>
    </message>
    <message>
      <source>Line {line} of {file} is {content}. Write numbers there.</source>
      <translation>Zeile {line} von {file} lautet {content}. Schreiben Sie dort Zahlen.</translation>
    </message>
    <message>
      <source>Line {line} of {name} has more cells than its header. If the numbers have decimal commas, save the file with semicolons between the cells.</source>
      <translation>Zeile {line} von {name} hat mehr Zellen als die Kopfzeile. Wenn die Zahlen Dezimalkommas haben, speichern Sie die Datei mit Semikolons zwischen den Zellen.</translation>
    </message>
    <message>
      <source>Line {line} of {name} has x “{x}” and y “{y}”, which is no place in {crs}. Check the two columns and POSITIONS_CRS.</source>
      <translation>Zeile {line} von {name} enthält x „{x}“ und y „{y}“; das ist kein Ort in {crs}. Prüfen Sie beide Spalten und POSITIONS_CRS.</translation>
    </message>
    <message>
      <source>Load (W)</source>
      <translation>Last (W)</translation>
    </message>
    <message>
      <source>Load table</source>
      <translation>Lastprofil</translation>
    </message>
    <message>
      <source>Logo</source>
      <translation>Logo</translation>
    </message>
    <message>
      <source>Longitude (°)</source>
      <translation>Längengrad (°)</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Ansehen</translation>
    </message>
    <message>
      <source>Looking for panoramas at {count} points.</source>
      <translation>An {count} Punkten werden Panoramen gesucht.</translation>
    </message>
    <message>
      <source>Looks right</source>
      <translation>Sieht richtig aus</translation>
    </message>
    <message>
      <source>Lowest allowed charge (0 to 1)</source>
      <translation>Kleinster zulässiger Ladezustand (0 bis 1)</translation>
    </message>
    <message>
      <source>Lowest charge</source>
      <translation>Niedrigster Ladezustand</translation>
    </message>
    <message>
      <source>MODULE is {given}. Give its sides in metres, such as 1.722x1.134.</source>
      <translation>MODULE ist {given}. Geben Sie die Seitenlängen in Metern an, etwa 1.722x1.134.</translation>
    </message>
    <message>
      <source>Made with SkyShade, QGIS and pvlib. The sky is found by the method of “Pixel-Wise Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient Boosting”, unless a mask was supplied.</source>
      <translation>Erstellt mit SkyShade, QGIS und pvlib. Der Himmel wird mit der Methode aus „Pixel-Wise Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient Boosting“ erkannt, sofern keine Maske vorgegeben wurde.</translation>
    </message>
    <message>
      <source>Map: {rights}</source>
      <translation>Karte: {rights}</translation>
    </message>
    <message>
      <source>Mapillary</source>
      <translation>Mapillary</translation>
    </message>
    <message>
      <source>Mapillary and Google need a key. In QGIS, make an authentication configuration of the kind API Header, with a header called key. Google bills 4 requests for each panorama, and its standard terms restrict this use.</source>
      <translation>Mapillary und Google brauchen einen Schlüssel. Legen Sie in QGIS eine Authentifizierungskonfiguration vom Typ API-Header mit einem Header namens key an. Google berechnet 4 Anfragen je Panorama, und seine Standardbedingungen schränken diese Nutzung ein.</translation>
    </message>
    <message>
      <source>Mapillary has more pictures here than it lists. Narrow the dates.</source>
      <translation>Mapillary hat hier mehr Bilder, als es auflistet. Grenzen Sie den Zeitraum ein.</translation>
    </message>
    <message>
      <source>Mapillary has not worked out how this picture is turned, so north comes from the camera's compass reading and the picture may not be level. Check north, or try other dates.</source>
      <translation>Mapillary hat die Ausrichtung dieses Bilds nicht bestimmt. Nord stammt daher vom Kompasswert der Kamera, und das Bild ist vielleicht nicht waagerecht. Prüfen Sie Nord oder versuchen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
      <source>Mapillary refused the token. Copy the client token again.</source>
      <translation>Mapillary hat das Token abgelehnt. Kopieren Sie das Client-Token erneut.</translation>
    </message>
    <message>
      <source>Maps the solar access, yield and monthly shade of every spot on a roof, garden or field, from a few photos taken on it or from a surface model.</source>
      <translation>Kartiert Solarzugang, Ertrag und monatliche Verschattung für jede Stelle eines Dachs, eines Gartens oder einer Freifläche, aus wenigen dort aufgenommenen Fotos oder aus einem Oberflächenmodell.</translation>
    </message>
    <message>
      <source>Mar</source>
      <translation>Mär</translation>
    </message>
    <message>
      <source>March</source>
      <translation>März</translation>
    </message>
    <message>
      <source>Mask</source>
      <translation>Maske</translation>
    </message>
    <message>
      <source>Mask confidence</source>
      <translation>Konfidenz der Maske</translation>
    </message>
    <message>
      <source>Masks</source>
      <translation>Masken</translation>
    </message>
    <message>
      <source>Masks written: {count}</source>
      <translation>Geschriebene Masken: {count}</translation>
    </message>
    <message>
      <source>Maximum number of panels</source>
      <translation>Höchstzahl der Module</translation>
    </message>
    <message>
      <source>May</source>
      <translation>Mai</translation>
    </message>
    <message>
      <source>Mean TSRF</source>
      <translation>TSRF, Mittel</translation>
    </message>
    <message>
      <source>Mean kWh per kWp</source>
      <translation>kWh je kWp, Mittel</translation>
    </message>
    <message>
      <source>Mean sky view factor</source>
      <translation>Mittlerer Himmelssichtfaktor</translation>
    </message>
    <message>
      <source>Mean solar access</source>
      <translation>Mittlerer Solarzugang</translation>
    </message>
    <message>
      <source>Meaning</source>
      <translation>Bedeutung</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Kenngröße</translation>
    </message>
    <message>
      <source>Measures a fisheye lens from 10 to 20 photos of a flat checkerboard, and writes a lens file.</source>
      <translation>Vermisst ein Fischaugenobjektiv anhand von 10 bis 20 Fotos eines ebenen Schachbretts und schreibt eine Objektivdatei.</translation>
    </message>
    <message>
      <source>Merge repeat shots within (m)</source>
      <translation>Wiederholte Aufnahmen zusammenführen bis (m)</translation>
    </message>
    <message>
      <source>Merged photos</source>
      <translation>Zusammengeführte Fotos</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>Metres</source>
      <translation>Meter</translation>
    </message>
    <message>
      <source>Minimum TSRF of a panel (0 to 1)</source>
      <translation>Mindest-TSRF eines Moduls (0 bis 1)</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Fehlt</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Model folder</source>
      <translation>Modellordner</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Monat</translation>
    </message>
    <message>
      <source>Month to show (1 to 12)</source>
      <translation>Angezeigter Monat (1 bis 12)</translation>
    </message>
    <message>
      <source>Monthly bars</source>
      <translation>Monatsbalken</translation>
    </message>
    <message>
      <source>Months</source>
      <translation>Monate</translation>
    </message>
    <message>
      <source>Months for the best tilt and azimuth</source>
      <translation>Monate für beste Neigung und besten Azimut</translation>
    </message>
    <message>
      <source>Months in leaf</source>
      <translation>Monate mit Laub</translation>
    </message>
    <message>
      <source>Months of the pictures</source>
      <translation>Monate der Aufnahmen</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Mehr</translation>
    </message>
    <message>
      <source>More settings</source>
      <translation>Weitere Einstellungen</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Verschieben</translation>
    </message>
    <message>
      <source>Moved by the surface model</source>
      <translation>Versatz durch das Oberflächenmodell</translation>
    </message>
    <message>
      <source>Moves and resizes the circle of a fisheye photo</source>
      <translation>Verschiebt und skaliert den Bildkreis eines Fischaugenfotos</translation>
    </message>
    <message>
      <source>Must be moved (see the note)</source>
      <translation>Muss verschoben werden (siehe Hinweis)</translation>
    </message>
    <message>
      <source>My agreement with Google allows this use</source>
      <translation>Mein Vertrag mit Google erlaubt diese Nutzung</translation>
    </message>
    <message>
      <source>N</source>
      <translation>N</translation>
    </message>
    <message>
      <source>N NE E SE S SW W NW</source>
      <translation>N NO O SO S SW W NW</translation>
    </message>
    <message>
      <source>NASA POWER</source>
      <translation>NASA POWER</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <source>Name of each point</source>
      <translation>Name jedes Punkts</translation>
    </message>
    <message>
      <source>Needed only if the model names no CRS. Write it like EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then covers them.</source>
      <translation>Nur nötig, wenn das Modell kein KBS nennt. Schreiben Sie es wie EPSG:28992. Wenn leer, wird das KBS der anderen Layer verwendet, sofern das Modell diese dann abdeckt.</translation>
    </message>
    <message>
      <source>Next point that needs a look, worst first</source>
      <translation>Nächster zu prüfender Punkt, schlechteste zuerst</translation>
    </message>
    <message>
      <source>Night load (W)</source>
      <translation>Nachtlast (W)</translation>
    </message>
    <message>
      <source>Nine times in ten, the true solar access is in this range.</source>
      <translation>In neun von zehn Fällen liegt der tatsächliche Solarzugang in dieser Spanne.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address}. Give the address that `dask scheduler` prints, such as tcp://HOST:8786.</source>
      <translation>Unter {address} antwortet kein Dask-Scheduler. Geben Sie die Adresse an, die `dask scheduler` ausgibt, etwa tcp://HOST:8786.</translation>
    </message>
    <message>
      <source>No array has the id {name}.</source>
      <translation>Kein Modulfeld hat die ID {name}.</translation>
    </message>
    <message>
      <source>No array lies within {snap_m:g} m.</source>
      <translation>Im Umkreis von {snap_m:g} m liegt kein Modulfeld.</translation>
    </message>
    <message>
      <source>No battery lasts all year.</source>
      <translation>Keine Batterie reicht das ganze Jahr.</translation>
    </message>
    <message>
      <source>No battery lasts here: in a year the panel supplies less than the load and its losses.</source>
      <translation>Hier reicht keine Batterie: Das Modul liefert im Jahr weniger, als die Last samt Verlusten braucht.</translation>
    </message>
    <message>
      <source>No board of {board} inner corners was found. The whole board must show, sharp and free of glare.</source>
      <translation>Es wurde kein Brett mit {board} inneren Ecken gefunden. Das ganze Brett muss scharf und ohne Spiegelungen zu sehen sein.</translation>
    </message>
    <message>
      <source>No coverage: the service has no panorama of those dates and months within {radius_m:g} m. Widen RADIUS or the dates, or try another PROVIDER.</source>
      <translation>Keine Abdeckung: Der Dienst hat im Umkreis von {radius_m:g} m kein Panorama aus diesem Zeitraum und diesen Monaten. Vergrößern Sie RADIUS oder den Zeitraum oder versuchen Sie einen anderen PROVIDER.</translation>
    </message>
    <message>
      <source>No coverage: the service has no panorama within {radius_m:g} m. Widen RADIUS, or try another PROVIDER.</source>
      <translation>Keine Abdeckung: Der Dienst hat im Umkreis von {radius_m:g} m kein Panorama. Vergrößern Sie RADIUS oder versuchen Sie einen anderen PROVIDER.</translation>
    </message>
    <message>
      <source>No figure</source>
      <translation>Kein Wert</translation>
    </message>
    <message>
      <source>No figures</source>
      <translation>Keine Werte</translation>
    </message>
    <message>
      <source>No footprint of BUILDINGS lies on the surface model. Check the CRS of both.</source>
      <translation>Kein Grundriss aus BUILDINGS liegt auf dem Oberflächenmodell. Prüfen Sie das KBS von beiden.</translation>
    </message>
    <message>
      <source>No mask was written. Correct points in the Inspector and save them first.</source>
      <translation>Es wurde keine Maske geschrieben. Korrigieren und speichern Sie zuerst Punkte im Inspektor.</translation>
    </message>
    <message>
      <source>No monthly figures (see the note)</source>
      <translation>Keine Monatswerte (siehe Hinweis)</translation>
    </message>
    <message>
      <source>No north yet: solar access is at least</source>
      <translation>Noch ohne Nord: Solarzugang mindestens</translation>
    </message>
    <message>
      <source>No obstacle in the photo takes even 0.1 % of the light.</source>
      <translation>Kein Hindernis im Foto nimmt auch nur 0,1 % der Einstrahlung.</translation>
    </message>
    <message>
      <source>No overlay was written, since a file of yours has its name.</source>
      <translation>Es wurde keine Überlagerung geschrieben, da eine Ihrer Dateien denselben Namen hat.</translation>
    </message>
    <message>
      <source>No panel is placed where its TSRF would be lower. TSRF is the light that a panel gets, as a share of an unshaded panel's at the ideal tilt and azimuth.</source>
      <translation>Wo der TSRF niedriger wäre, wird kein Modul platziert. Der TSRF ist die Einstrahlung auf ein Modul im Verhältnis zu der auf ein unverschattetes Modul mit idealer Neigung und idealem Azimut.</translation>
    </message>
    <message>
      <source>No panel of {long_m:g} m by {short_m:g} m fits on roof face {face} with a setback of {setback_m:g} m. Try a smaller SETBACK or MODULE.</source>
      <translation>Auf die Dachfläche {face} passt bei einem Randabstand von {setback_m:g} m kein Modul von {long_m:g} m mal {short_m:g} m. Versuchen Sie kleinere Werte für SETBACK oder MODULE.</translation>
    </message>
    <message>
      <source>No panel on roof face {face} reaches a TSRF of {least:.0%}; the best has {best:.0%}. Lower MIN_TSRF to use this face.</source>
      <translation>Kein Modul auf der Dachfläche {face} erreicht einen TSRF von {least:.0%}; das beste hat {best:.0%}. Senken Sie MIN_TSRF, um diese Fläche zu nutzen.</translation>
    </message>
    <message>
      <source>No panels go on {faces}.</source>
      <translation>Auf {faces} sind keine Module vorgesehen.</translation>
    </message>
    <message>
      <source>No photo could be compared with the surface model. Check that the model covers the photos' positions, and that the photos show the horizon.</source>
      <translation>Kein Foto ließ sich mit dem Oberflächenmodell vergleichen. Prüfen Sie, ob das Modell die Positionen der Fotos abdeckt und ob die Fotos den Horizont zeigen.</translation>
    </message>
    <message>
      <source>No photo has a mask in {masks}, so SkyShade finds the sky in all of them itself. The mask of {photo} would be named {mask}.</source>
      <translation>Kein Foto hat eine Maske in {masks}, daher erkennt SkyShade den Himmel in allen selbst. Die Maske von {photo} müsste {mask} heißen.</translation>
    </message>
    <message>
      <source>No photo is named. Fill in the photo field.</source>
      <translation>Es ist kein Foto angegeben. Füllen Sie das Fotofeld aus.</translation>
    </message>
    <message>
      <source>No point has a position, so there is no map.</source>
      <translation>Kein Punkt hat eine Position, daher gibt es keine Karte.</translation>
    </message>
    <message>
      <source>No point of INPUT could check the surface model. That takes a photo or a street panorama that has north, and lies on the model near the site.</source>
      <translation>Kein Punkt aus INPUT konnte das Oberflächenmodell prüfen. Dazu braucht es ein Foto oder ein Straßenpanorama mit bekannter Nordrichtung, das nahe dem Standort auf dem Modell liegt.</translation>
    </message>
    <message>
      <source>No polygon of BUILDINGS has a height. Name the field with their metres above the ground in BUILDING_HEIGHT, or give SURFACE.</source>
      <translation>Kein Polygon aus BUILDINGS hat eine Höhe. Nennen Sie in BUILDING_HEIGHT das Feld mit den Metern über dem Boden oder geben Sie SURFACE an.</translation>
    </message>
    <message>
      <source>No roof face is named {face}, so the point keeps its own tilt and azimuth. Correct the name.</source>
      <translation>Keine Dachfläche heißt {face}, daher behält der Punkt seine Neigung und seinen Azimut. Korrigieren Sie den Namen.</translation>
    </message>
    <message>
      <source>No roof found (see the note)</source>
      <translation>Kein Dach gefunden (siehe Hinweis)</translation>
    </message>
    <message>
      <source>No single lens fits these photos. They may be too alike, the board may be bent or its corners miscounted, or the lens or zoom changed between them. Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Zu diesen Fotos passt kein einheitliches Objektiv. Vielleicht sind sie zu ähnlich, das Brett ist gebogen, seine Ecken sind falsch gezählt, oder Objektiv oder Zoom wurden zwischendurch geändert. Machen Sie 10 bis 20 Fotos mit verschieden gekipptem Brett, auch nahe am Rand des Bildkreises.</translation>
    </message>
    <message>
      <source>No sky was found: the photo seems to be taken indoors or under a roof. Take it again outside with the camera pointing up, or give a mask.</source>
      <translation>Es wurde kein Himmel gefunden: Das Foto scheint drinnen oder unter einem Dach aufgenommen zu sein. Wiederholen Sie es im Freien mit nach oben gerichteter Kamera oder geben Sie eine Maske an.</translation>
    </message>
    <message>
      <source>No verdict</source>
      <translation>Kein Urteil</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>Nr.</translation>
    </message>
    <message>
      <source>None of the {count} photos shows a board of {board} inner corners. Count the corners where four squares meet: a board of 9 by 7 squares is 8x6. {name}: {dropped}</source>
      <translation>Keines der {count} Fotos zeigt ein Brett mit {board} inneren Ecken. Zählen Sie die Ecken, an denen vier Felder zusammenstoßen: Ein Brett aus 9 mal 7 Feldern ist 8x6. {name}: {dropped}</translation>
    </message>
    <message>
      <source>Normally, trees that sky shows through in a winter photo count as in leaf from May to October, or November to April south of the equator. This counts them as photographed all year.</source>
      <translation>Normalerweise gelten Bäume, durch die auf einem Winterfoto der Himmel scheint, von Mai bis Oktober als belaubt, südlich des Äquators von November bis April. Mit dieser Option gelten sie ganzjährig so, wie sie fotografiert wurden.</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>North (east is 90)</source>
      <translation>Nord (Ost ist 90)</translation>
    </message>
    <message>
      <source>North error</source>
      <translation>Fehler der Nordrichtung</translation>
    </message>
    <message>
      <source>North from</source>
      <translation>Herkunft der Nordrichtung</translation>
    </message>
    <message>
      <source>North is at the top and east on the left, as in a photo taken looking up. If north cannot be found, the centre of the panorama is at the top and the view has no compass reading.</source>
      <translation>Nord ist oben und Ost links, wie auf einem nach oben aufgenommenen Foto. Lässt sich Nord nicht bestimmen, liegt die Mitte des Panoramas oben, und die Ansicht hat keinen Kompasswert.</translation>
    </message>
    <message>
      <source>North is not known for this point. Set it in the Inspector, or give HEADING in Recalculate.</source>
      <translation>Für diesen Punkt ist Nord unbekannt. Setzen Sie es im Inspektor oder geben Sie HEADING in „Neu berechnen“ an.</translation>
    </message>
    <message>
      <source>North is set. It may be {angle}° out. A more distant landmark gives less error.</source>
      <translation>Nord ist gesetzt. Es kann um {angle}° abweichen. Eine fernere Landmarke ergibt einen kleineren Fehler.</translation>
    </message>
    <message>
      <source>North is unknown</source>
      <translation>Nord ist unbekannt</translation>
    </message>
    <message>
      <source>North is unknown, so the centre of the panorama is at the top. To put north there, give HEADING.</source>
      <translation>Nord ist unbekannt, daher liegt die Mitte des Panoramas oben. Geben Sie HEADING an, damit Nord oben liegt.</translation>
    </message>
    <message>
      <source>North is unknown. Click a photo under Check to set it.</source>
      <translation>Nord ist unbekannt. Klicken Sie unter „Prüfen“ auf ein Foto, um es festzulegen.</translation>
    </message>
    <message>
      <source>North is unknown. Type the heading, use the compass, or use the North tool.</source>
      <translation>Nord ist unbekannt. Geben Sie die Bildrichtung ein oder verwenden Sie den Kompass oder das Werkzeug „Nord“.</translation>
    </message>
    <message>
      <source>North ±{value}</source>
      <translation>Nord ±{value}</translation>
    </message>
    <message>
      <source>North, North-east, East, South-east, South, South-west, West, North-west</source>
      <translation>Nord, Nordost, Ost, Südost, Süd, Südwest, West, Nordwest</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Hinweis</translation>
    </message>
    <message>
      <source>Note codes</source>
      <translation>Hinweiscodes</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Hinweise</translation>
    </message>
    <message>
      <source>Nov</source>
      <translation>Nov</translation>
    </message>
    <message>
      <source>November</source>
      <translation>November</translation>
    </message>
    <message>
      <source>Now click the same landmark on the map.</source>
      <translation>Klicken Sie nun in der Karte auf dieselbe Landmarke.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>In Ordnung</translation>
    </message>
    <message>
      <source>OK, corrected by you</source>
      <translation>In Ordnung, von Ihnen korrigiert</translation>
    </message>
    <message>
      <source>Obstacle</source>
      <translation>Hindernis</translation>
    </message>
    <message>
      <source>Obstacles</source>
      <translation>Hindernisse</translation>
    </message>
    <message>
      <source>Obstacles and what-if</source>
      <translation>Hindernisse und Szenarien</translation>
    </message>
    <message>
      <source>Obstacles for each point</source>
      <translation>Hindernisse je Punkt</translation>
    </message>
    <message>
      <source>Oct</source>
      <translation>Okt</translation>
    </message>
    <message>
      <source>October</source>
      <translation>Oktober</translation>
    </message>
    <message>
      <source>Of {total} photos, the surface model shows north for {north} and the position for {placed}.</source>
      <translation>Von {total} Fotos liefert das Oberflächenmodell bei {north} die Nordrichtung und bei {placed} die Position.</translation>
    </message>
    <message>
      <source>Off-grid battery</source>
      <translation>Batterie einer Inselanlage</translation>
    </message>
    <message>
      <source>Older than {oldest}</source>
      <translation>Älter als {oldest}</translation>
    </message>
    <message>
      <source>On a rack</source>
      <translation>Aufgeständert</translation>
    </message>
    <message>
      <source>One month's shade</source>
      <translation>Verschattung eines Monats</translation>
    </message>
    <message>
      <source>One point on each roof face.</source>
      <translation>Ein Punkt auf jeder Dachfläche.</translation>
    </message>
    <message>
      <source>Only the points are required. Add the outputs of Roof map and Panel layout to get a recommendation, and that of Summarise by array to show which arrays pass.</source>
      <translation>Nur die Punkte sind erforderlich. Ergänzen Sie die Ausgaben von „Dachkarte“ und „Modulbelegung“, um eine Empfehlung zu erhalten, und die von „Nach Modulfeld zusammenfassen“, um zu zeigen, welche Modulfelder bestehen.</translation>
    </message>
    <message>
      <source>Only {count} of the photos can be used, and a calibration needs at least {fewest_photos}. Take 10 to 20. For example, {name} was dropped: {reason}</source>
      <translation>Nur {count} der Fotos sind verwendbar; eine Kalibrierung braucht mindestens {fewest_photos}. Machen Sie 10 bis 20. Zum Beispiel wurde {name} verworfen: {reason}</translation>
    </message>
    <message>
      <source>Only {count} photos were used.</source>
      <translation>Es wurden nur {count} Fotos verwendet.</translation>
    </message>
    <message>
      <source>Only {new} points got a value for {name}, where {old} have one in {path}, so the earlier results were left as they are. Check the messages above, or choose another name.</source>
      <translation>Nur {new} Punkte haben einen Wert für {name} erhalten, in {path} haben {old} einen. Die früheren Ergebnisse blieben daher unverändert. Prüfen Sie die Meldungen oben oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Open share of the sky</source>
      <translation>Freier Anteil des Himmels</translation>
    </message>
    <message>
      <source>Orthographic</source>
      <translation>Orthografisch</translation>
    </message>
    <message>
      <source>Other footprints cover {share:.0%} of this one. That part of the roof is counted with them.</source>
      <translation>Andere Grundrisse überdecken {share:.0%} von diesem. Dieser Teil des Dachs wird bei ihnen gezählt.</translation>
    </message>
    <message>
      <source>Other photos whose north was set: {count}.</source>
      <translation>Weitere Fotos, bei denen Nord gesetzt wurde: {count}.</translation>
    </message>
    <message>
      <source>Other shape</source>
      <translation>Andere Form</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Umriss</translation>
    </message>
    <message>
      <source>Over the year, {year} of the sunlight is lost to shade. The worst month is {month}, with {worst}.</source>
      <translation>Über das Jahr gehen {year} des Sonnenlichts durch Verschattung verloren. Der schlechteste Monat ist der {month} mit {worst}.</translation>
    </message>
    <message>
      <source>POSITIONS_CRS is {crs}. Give one like EPSG:25832.</source>
      <translation>POSITIONS_CRS ist {crs}. Geben Sie ein KBS wie EPSG:25832 an.</translation>
    </message>
    <message>
      <source>PV yield</source>
      <translation>PV-Ertrag</translation>
    </message>
    <message>
      <source>PV yield (kWh/kWp a year)</source>
      <translation>PV-Ertrag (kWh/kWp pro Jahr)</translation>
    </message>
    <message>
      <source>PV yield, mean</source>
      <translation>PV-Ertrag, Mittel</translation>
    </message>
    <message>
      <source>PV*SOL horizon</source>
      <translation>PV*SOL-Horizont</translation>
    </message>
    <message>
      <source>PVGIS horizon</source>
      <translation>PVGIS-Horizont</translation>
    </message>
    <message>
      <source>PVGIS typical year</source>
      <translation>Typisches Jahr von PVGIS</translation>
    </message>
    <message>
      <source>PVsyst azimuths: zero faces the equator and east is negative</source>
      <translation>Azimute nach PVsyst: Null zeigt zum Äquator, und Ost ist negativ</translation>
    </message>
    <message>
      <source>PVsyst horizon</source>
      <translation>PVsyst-Horizont</translation>
    </message>
    <message>
      <source>Package</source>
      <translation>Paket</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Seite {page} von {pages}</translation>
    </message>
    <message>
      <source>Paint over the mistake. Zoom in for finer work; the right button pans.</source>
      <translation>Übermalen Sie den Fehler. Zoomen Sie für feinere Arbeit hinein; die rechte Taste verschiebt.</translation>
    </message>
    <message>
      <source>Panel</source>
      <translation>Modul</translation>
    </message>
    <message>
      <source>Panel (Wp)</source>
      <translation>Modul (Wp)</translation>
    </message>
    <message>
      <source>Panel azimuth (°)</source>
      <translation>Modulazimut (°)</translation>
    </message>
    <message>
      <source>Panel layout</source>
      <translation>Modulbelegung</translation>
    </message>
    <message>
      <source>Panel power</source>
      <translation>Modulleistung</translation>
    </message>
    <message>
      <source>Panel tilt (°)</source>
      <translation>Modulneigung (°)</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>Module</translation>
    </message>
    <message>
      <source>Panels ({kwp:.2f} kWp)</source>
      <translation>Module ({kwp:.2f} kWp)</translation>
    </message>
    <message>
      <source>Panels on racks: {count}, tilted by {tilt:.0f}° and facing {azimuth:.0f}° ({way}).</source>
      <translation>Aufgeständerte Module: {count}, um {tilt:.0f}° geneigt und nach {azimuth:.0f}° ({way}) ausgerichtet.</translation>
    </message>
    <message>
      <source>Panels that do not fit where they are drawn: {count}.</source>
      <translation>Module, die an der eingezeichneten Stelle nicht passen: {count}.</translation>
    </message>
    <message>
      <source>Panels that do not fit where they are: {count}</source>
      <translation>Module, die an ihrer Stelle nicht passen: {count}</translation>
    </message>
    <message>
      <source>Panels with a TSRF under {least:.0%}: {count} of {total}. The report calls them poor, and does not recommend this layout. To leave them out, set MIN_TSRF to {least:g}.</source>
      <translation>Module mit einem TSRF unter {least:.0%}: {count} von {total}. Der Bericht nennt sie ertragsschwach und empfiehlt diese Belegung nicht. Um sie wegzulassen, setzen Sie MIN_TSRF auf {least:g}.</translation>
    </message>
    <message>
      <source>Panoramas to fisheye views</source>
      <translation>Panoramen zu Fischaugenansichten</translation>
    </message>
    <message>
      <source>Panoramax</source>
      <translation>Panoramax</translation>
    </message>
    <message>
      <source>Panoramax needs no key. Mapillary needs a free token. Google needs your own key and agreement, and is billed.</source>
      <translation>Panoramax braucht keinen Schlüssel. Mapillary braucht ein kostenloses Token. Google braucht Ihren eigenen Schlüssel und Vertrag und ist kostenpflichtig.</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <source>Part of the sky is outside the photo, and counts as shaded.</source>
      <translation>Ein Teil des Himmels liegt außerhalb des Fotos und gilt als verdeckt.</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Erfüllt</translation>
    </message>
    <message>
      <source>Per year</source>
      <translation>Pro Jahr</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>Foto</translation>
    </message>
    <message>
      <source>Photo and lens tools</source>
      <translation>Foto- und Objektivwerkzeuge</translation>
    </message>
    <message>
      <source>Photo field</source>
      <translation>Fotofeld</translation>
    </message>
    <message>
      <source>Photo here?</source>
      <translation>Foto hier?</translation>
    </message>
    <message>
      <source>Photo of the sky</source>
      <translation>Himmelsfoto</translation>
    </message>
    <message>
      <source>Photos</source>
      <translation>Fotos</translation>
    </message>
    <message>
      <source>Photos and masks</source>
      <translation>Fotos und Masken</translation>
    </message>
    <message>
      <source>Photos in the survey: {count}</source>
      <translation>Fotos in der Erhebung: {count}</translation>
    </message>
    <message>
      <source>Photos near roof face {face} disagree with the surface model over {share:.0%} of the sky, so trees or buildings have probably changed. Take photos on this face before you quote.</source>
      <translation>Fotos nahe der Dachfläche {face} weichen auf {share:.0%} des Himmels vom Oberflächenmodell ab. Bäume oder Gebäude haben sich wahrscheinlich verändert. Fotografieren Sie auf dieser Fläche, bevor Sie ein Angebot machen.</translation>
    </message>
    <message>
      <source>Photos not found: {lost}. Their stored sky is shown instead. If they have moved, give PHOTOS.</source>
      <translation>Nicht gefundene Fotos: {lost}. Stattdessen wird ihr gespeicherter Himmel gezeigt. Falls sie verschoben wurden, geben Sie PHOTOS an.</translation>
    </message>
    <message>
      <source>Photos of roof face {face} that have a warning: {count}. Read their notes.</source>
      <translation>Fotos der Dachfläche {face} mit einer Warnung: {count}. Lesen Sie deren Hinweise.</translation>
    </message>
    <message>
      <source>Photos of the same view that were taken one after another within this distance become one point. Only what is sky in all of them counts as sky. 0 merges nothing.</source>
      <translation>Fotos derselben Ansicht, die nacheinander innerhalb dieses Abstands aufgenommen wurden, werden zu einem Punkt. Als Himmel gilt nur, was in allen Himmel ist. Bei 0 wird nichts zusammengeführt.</translation>
    </message>
    <message>
      <source>Photos that could not be used: {count}. {cause}</source>
      <translation>Nicht verwendbare Fotos: {count}. {cause}</translation>
    </message>
    <message>
      <source>Photos that lie beside roof face {face}, and count as taken on it: {count}. Drag them to where they were taken.</source>
      <translation>Fotos, die neben der Dachfläche {face} liegen und als auf ihr aufgenommen gelten: {count}. Ziehen Sie sie an ihren Aufnahmeort.</translation>
    </message>
    <message>
      <source>Photos with a relative path are looked for in the project's folder and the layer's.</source>
      <translation>Fotos mit relativem Pfad werden im Ordner des Projekts und in dem des Layers gesucht.</translation>
    </message>
    <message>
      <source>Picture's date</source>
      <translation>Datum der Aufnahme</translation>
    </message>
    <message>
      <source>Picture's page</source>
      <translation>Seite der Aufnahme</translation>
    </message>
    <message>
      <source>Pictures from</source>
      <translation>Aufnahmen ab</translation>
    </message>
    <message>
      <source>Pictures until</source>
      <translation>Aufnahmen bis</translation>
    </message>
    <message>
      <source>Pitch</source>
      <translation>Dachneigung</translation>
    </message>
    <message>
      <source>Pitch (°)</source>
      <translation>Neigung (°)</translation>
    </message>
    <message>
      <source>Pitch: degrees, or such as 6/12</source>
      <translation>Dachneigung: in Grad oder wie 6/12</translation>
    </message>
    <message>
      <source>Place it on the map</source>
      <translation>In der Karte platzieren</translation>
    </message>
    <message>
      <source>Place the panels</source>
      <translation>Module platzieren</translation>
    </message>
    <message>
      <source>Place the panels anew? Any changes that you made to them will be lost.</source>
      <translation>Module neu platzieren? Ihre Änderungen daran gehen verloren.</translation>
    </message>
    <message>
      <source>Place them again to use new settings</source>
      <translation>Für die neuen Einstellungen neu platzieren</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <source>Point {number}</source>
      <translation>Punkt {number}</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Punkte</translation>
    </message>
    <message>
      <source>Points after the change</source>
      <translation>Punkte nach der Änderung</translation>
    </message>
    <message>
      <source>Points or lines</source>
      <translation>Punkte oder Linien</translation>
    </message>
    <message>
      <source>Points that belong to no array</source>
      <translation>Punkte ohne Modulfeld</translation>
    </message>
    <message>
      <source>Points that need a look: {count}</source>
      <translation>Zu prüfende Punkte: {count}</translation>
    </message>
    <message>
      <source>Points that were not matched to any array, and may belong to this one: {count}.</source>
      <translation>Punkte, die keinem Modulfeld zugeordnet wurden und zu diesem gehören könnten: {count}.</translation>
    </message>
    <message>
      <source>Points that were not used: {count} of {total}. They are not on a roof face, have failed, or lack a position or north.</source>
      <translation>Nicht verwendete Punkte: {count} von {total}. Sie liegen auf keiner Dachfläche, sind fehlgeschlagen oder haben keine Position oder Nordrichtung.</translation>
    </message>
    <message>
      <source>Points whose weather is a cloudless year get no hourly file. Give real weather.</source>
      <translation>Punkte mit einem wolkenlosen Jahr als Wetterdaten erhalten keine Stundendatei. Geben Sie echte Wetterdaten an.</translation>
    </message>
    <message>
      <source>Points with a battery</source>
      <translation>Punkte mit Batterie</translation>
    </message>
    <message>
      <source>Points with a note: {noted}. The report does not print your notes, so check them before you send it.</source>
      <translation>Punkte mit einem Hinweis: {noted}. Ihre Hinweise stehen nicht im Bericht; prüfen Sie sie daher, bevor Sie ihn versenden.</translation>
    </message>
    <message>
      <source>Points with a warning: {count} of {total}.</source>
      <translation>Punkte mit einer Warnung: {count} von {total}.</translation>
    </message>
    <message>
      <source>Points with photos</source>
      <translation>Punkte mit Fotos</translation>
    </message>
    <message>
      <source>Points without monthly figures</source>
      <translation>Punkte ohne Monatswerte</translation>
    </message>
    <message>
      <source>Points without monthly figures: {count} of {total}. See their notes.</source>
      <translation>Punkte ohne Monatswerte: {count} von {total}. Siehe deren Hinweise.</translation>
    </message>
    <message>
      <source>Polygon</source>
      <translation>Polygon</translation>
    </message>
    <message>
      <source>Polygons or lines. Without them, the points are grouped by their array id alone.</source>
      <translation>Polygone oder Linien. Ohne sie werden die Punkte allein nach ihrer Modulfeld-ID gruppiert.</translation>
    </message>
    <message>
      <source>Polygons that panels must stay off. If they have a field called height, in metres above the roof, they also cast shade.</source>
      <translation>Polygone, die nicht mit Modulen belegt werden dürfen. Haben sie ein Feld namens height, in Metern über dem Dach, werfen sie auch Schatten.</translation>
    </message>
    <message>
      <source>Polygons with heights, drawn a little larger than what is to go.</source>
      <translation>Polygone mit Höhen, etwas größer gezeichnet als das, was entfernt werden soll.</translation>
    </message>
    <message>
      <source>Polygons with heights. They stand on level ground and are solid all year.</source>
      <translation>Polygone mit Höhen. Sie stehen auf ebenem Boden und sind ganzjährig undurchsichtig.</translation>
    </message>
    <message>
      <source>Polygons with the fields tilt and azimuth. A level one needs only a tilt of 0.</source>
      <translation>Polygone mit den Feldern tilt und azimuth. Bei einem waagerechten genügt eine Neigung von 0.</translation>
    </message>
    <message>
      <source>Polygons with the fields tilt and azimuth. A point takes the tilt and azimuth of the roof face that it lies on, or within 5 m of. If the point has a field called face, the roof face of that name is used.</source>
      <translation>Polygone mit den Feldern tilt und azimuth. Ein Punkt übernimmt Neigung und Azimut der Dachfläche, auf der er liegt oder von der er höchstens 5 m entfernt ist. Hat der Punkt ein Feld namens face, wird die Dachfläche dieses Namens verwendet.</translation>
    </message>
    <message>
      <source>Poor panel</source>
      <translation>Ertragsschwaches Modul</translation>
    </message>
    <message>
      <source>Poor panels, framed in orange: {poor} of {panels}. They get under {least} of the light of an ideal, unshaded roof, and may never pay for themselves.</source>
      <translation>Ertragsschwache Module, orange umrandet: {poor} von {panels}. Sie erhalten weniger als {least} des Lichts eines idealen, unverschatteten Dachs und machen sich womöglich nie bezahlt.</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Hochformat</translation>
    </message>
    <message>
      <source>Portrait or landscape</source>
      <translation>Hoch- oder Querformat</translation>
    </message>
    <message>
      <source>Position error</source>
      <translation>Positionsfehler</translation>
    </message>
    <message>
      <source>Positions (CSV or Excel)</source>
      <translation>Positionen (CSV oder Excel)</translation>
    </message>
    <message>
      <source>Positions (CSV, Excel or GPX)</source>
      <translation>Positionen (CSV, Excel oder GPX)</translation>
    </message>
    <message>
      <source>Power of a panel (W)</source>
      <translation>Leistung eines Moduls (W)</translation>
    </message>
    <message>
      <source>Precise</source>
      <translation>Genau</translation>
    </message>
    <message>
      <source>Prepared by</source>
      <translation>Erstellt von</translation>
    </message>
    <message>
      <source>Prepared by {author}</source>
      <translation>Erstellt von {author}</translation>
    </message>
    <message>
      <source>Prepared for</source>
      <translation>Erstellt für</translation>
    </message>
    <message>
      <source>Prepared for {client}</source>
      <translation>Erstellt für {client}</translation>
    </message>
    <message>
      <source>Previous point that needs a look</source>
      <translation>Vorheriger zu prüfender Punkt</translation>
    </message>
    <message>
      <source>Project for QField and Mergin Maps</source>
      <translation>Projekt für QField und Mergin Maps</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Anbieter</translation>
    </message>
    <message>
      <source>Put the points in place, and check their photos</source>
      <translation>Punkte an ihren Platz setzen und ihre Fotos prüfen</translation>
    </message>
    <message>
      <source>QGIS's Python has no pip. Install your system's python3-pip, then restart QGIS.</source>
      <translation>Das Python von QGIS hat kein pip. Installieren Sie python3-pip Ihres Systems und starten Sie QGIS neu.</translation>
    </message>
    <message>
      <source>QGIS's Python has no pyproj. Install python3-pyproj, then restart QGIS.</source>
      <translation>Das Python von QGIS hat kein pyproj. Installieren Sie python3-pyproj und starten Sie QGIS neu.</translation>
    </message>
    <message>
      <source>QGIS's Python was not found in {folder}. Install the packages by hand.</source>
      <translation>Das Python von QGIS wurde in {folder} nicht gefunden. Installieren Sie die Pakete von Hand.</translation>
    </message>
    <message>
      <source>QGIS's own</source>
      <translation>QGIS-eigen</translation>
    </message>
    <message>
      <source>QGIS's own packages are never replaced, and these are too old: {packages}. Update them with the program that installed QGIS, or use the QGIS from conda-forge.</source>
      <translation>QGIS-eigene Pakete werden nie ersetzt, und diese sind zu alt: {packages}. Aktualisieren Sie sie mit dem Programm, das QGIS installiert hat, oder verwenden Sie das QGIS von conda-forge.</translation>
    </message>
    <message>
      <source>QGIS's own, but older than {oldest}</source>
      <translation>QGIS-eigen, aber älter als {oldest}</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Qualität</translation>
    </message>
    <message>
      <source>Quality of sky detection</source>
      <translation>Qualität der Himmelserkennung</translation>
    </message>
    <message>
      <source>Quality of the points</source>
      <translation>Qualität der Punkte</translation>
    </message>
    <message>
      <source>RADIUS is {radius_m:g}. Give 1 to {largest_radius_m} metres.</source>
      <translation>RADIUS ist {radius_m:g}. Geben Sie 1 bis {largest_radius_m} Meter an.</translation>
    </message>
    <message>
      <source>RAW files are not read. Export it as JPEG or TIFF with its metadata.</source>
      <translation>RAW-Dateien werden nicht gelesen. Exportieren Sie das Foto samt Metadaten als JPEG oder TIFF.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Rank of the building</source>
      <translation>Rang des Gebäudes</translation>
    </message>
    <message>
      <source>Ranks the obstacles around each point by the light and yield that they cost. On the map, a wedge points at each one.</source>
      <translation>Ordnet die Hindernisse um jeden Punkt nach der Einstrahlung und dem Ertrag, die sie kosten. In der Karte zeigt auf jedes ein Sektor.</translation>
    </message>
    <message>
      <source>Rated power</source>
      <translation>Nennleistung</translation>
    </message>
    <message>
      <source>Rated power of the building</source>
      <translation>Nennleistung des Gebäudes</translation>
    </message>
    <message>
      <source>Reading the photo…</source>
      <translation>Foto wird gelesen…</translation>
    </message>
    <message>
      <source>Reading {file} needs the Python package {package}. Install it, or save the file in another format.</source>
      <translation>Zum Lesen von {file} wird das Python-Paket {package} benötigt. Installieren Sie es oder speichern Sie die Datei in einem anderen Format.</translation>
    </message>
    <message>
      <source>Real years differ from a typical one. The figures are estimates. They are neither a guarantee of yield nor an approval by any incentive programme.</source>
      <translation>Reale Jahre weichen von einem typischen Jahr ab. Die Werte sind Schätzungen. Sie sind weder eine Ertragsgarantie noch eine Anerkennung durch ein Förderprogramm.</translation>
    </message>
    <message>
      <source>Recalculate</source>
      <translation>Neu berechnen</translation>
    </message>
    <message>
      <source>Recalculated points</source>
      <translation>Neu berechnete Punkte</translation>
    </message>
    <message>
      <source>Rectangular face</source>
      <translation>Rechteckige Fläche</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <source>Removing an obstacle gains less than this if something else stands behind it.</source>
      <translation>Ein Hindernis zu entfernen, bringt weniger als angegeben, wenn dahinter etwas anderes steht.</translation>
    </message>
    <message>
      <source>Repeated requests have used up MAX_REQUESTS. Run the same job again to go on.</source>
      <translation>Wiederholte Anfragen haben MAX_REQUESTS aufgebraucht. Starten Sie denselben Lauf erneut, um fortzufahren.</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Report (PDF)</source>
      <translation>Bericht (PDF)</translation>
    </message>
    <message>
      <source>Report and export</source>
      <translation>Bericht und Export</translation>
    </message>
    <message>
      <source>Requests per second</source>
      <translation>Anfragen pro Sekunde</translation>
    </message>
    <message>
      <source>Restart QGIS and install again. If that fails too, use the QGIS from conda-forge: a signed macOS application may refuse added libraries.</source>
      <translation>Starten Sie QGIS neu und installieren Sie erneut. Scheitert auch das, verwenden Sie das QGIS von conda-forge: Eine signierte macOS-Anwendung kann hinzugefügte Bibliotheken ablehnen.</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Ergebnisse</translation>
    </message>
    <message>
      <source>Resuming: what an earlier run finished is not done again.</source>
      <translation>Wird fortgesetzt: Was ein früherer Lauf abgeschlossen hat, wird nicht wiederholt.</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>Zurücksetzen</translation>
    </message>
    <message>
      <source>Roof</source>
      <translation>Dach</translation>
    </message>
    <message>
      <source>Roof face</source>
      <translation>Dachfläche</translation>
    </message>
    <message>
      <source>Roof face {face} does not match the roof in the surface model, so its height is a guess. Check its outline, tilt and azimuth.</source>
      <translation>Die Dachfläche {face} passt nicht zum Dach im Oberflächenmodell, ihre Höhe ist daher geschätzt. Prüfen Sie Umriss, Neigung und Azimut.</translation>
    </message>
    <message>
      <source>Roof face {face} has no free spot as large as the map's cells of {cell_m:g} m.</source>
      <translation>Die Dachfläche {face} hat keine freie Stelle, die so groß ist wie die Kartenzellen von {cell_m:g} m.</translation>
    </message>
    <message>
      <source>Roof face {face} has no photo of its own. The photos of the faces beside it are used, as if the faces met at the same height. Take a photo on it to narrow the range.</source>
      <translation>Die Dachfläche {face} hat kein eigenes Foto. Die Fotos der Nachbarflächen werden verwendet, als stießen die Flächen in gleicher Höhe aneinander. Machen Sie auf ihr ein Foto, um die Spanne einzugrenzen.</translation>
    </message>
    <message>
      <source>Roof face {face} has no photo whose position and north are known. Take one there, or drag a photo's point onto it.</source>
      <translation>Die Dachfläche {face} hat kein Foto mit bekannter Position und Nordrichtung. Machen Sie dort eines oder ziehen Sie den Punkt eines Fotos darauf.</translation>
    </message>
    <message>
      <source>Roof face {face} has no point with monthly figures. Take photos on it.</source>
      <translation>Die Dachfläche {face} hat keinen Punkt mit Monatswerten. Machen Sie auf ihr Fotos.</translation>
    </message>
    <message>
      <source>Roof face {face} has no tilt and azimuth. Fill in its fields tilt and azimuth. A flat roof or a garden needs only a tilt of 0.</source>
      <translation>Der Dachfläche {face} fehlen Neigung und Azimut. Füllen Sie ihre Felder tilt und azimuth aus. Bei einem Flachdach oder Garten genügt eine Neigung von 0.</translation>
    </message>
    <message>
      <source>Roof face {face} has no tilt of its own, so it counts as level ground with racks. If it slopes, fill in its fields tilt and azimuth.</source>
      <translation>Die Dachfläche {face} hat keine eigene Neigung und gilt daher als waagerechte Fläche mit Aufständerung. Wenn sie geneigt ist, füllen Sie ihre Felder tilt und azimuth aus.</translation>
    </message>
    <message>
      <source>Roof face {face} has room for over {most} panels. Split it into smaller faces.</source>
      <translation>Die Dachfläche {face} bietet Platz für mehr als {most} Module. Teilen Sie sie in kleinere Flächen.</translation>
    </message>
    <message>
      <source>Roof face {face} is level, so its panels lie flat. For racks, give TILT.</source>
      <translation>Die Dachfläche {face} ist waagerecht, ihre Module liegen daher flach. Geben Sie für eine Aufständerung TILT an.</translation>
    </message>
    <message>
      <source>Roof face {face} is not a polygon. Draw its outline.</source>
      <translation>Die Dachfläche {face} ist kein Polygon. Zeichnen Sie ihren Umriss.</translation>
    </message>
    <message>
      <source>Roof face {face} is over {widest_m:g} m across, or off the Earth. Check the layer's CRS, or split the face.</source>
      <translation>Die Dachfläche {face} ist über {widest_m:g} m breit oder liegt außerhalb der Erde. Prüfen Sie das KBS des Layers oder teilen Sie die Fläche.</translation>
    </message>
    <message>
      <source>Roof face {face} is steeper than {steepest_deg:g}°, so a map cannot show it. Assess a wall at single points.</source>
      <translation>Die Dachfläche {face} ist steiler als {steepest_deg:g}° und lässt sich daher nicht als Karte darstellen. Bewerten Sie eine Fassade an einzelnen Punkten.</translation>
    </message>
    <message>
      <source>Roof face {face} lies under other roof faces, so it is left out. If you traced a face twice, remove the wrong one.</source>
      <translation>Die Dachfläche {face} liegt unter anderen Dachflächen und wird daher weggelassen. Wenn Sie eine Fläche doppelt gezeichnet haben, entfernen Sie die falsche.</translation>
    </message>
    <message>
      <source>Roof face {face} was photographed from only one spot, which does not show how near an obstacle is. The range widens quickly away from that spot. Add photos near the corners.</source>
      <translation>Die Dachfläche {face} wurde nur von einer Stelle aus fotografiert; das zeigt nicht, wie nah ein Hindernis ist. Mit dem Abstand zu dieser Stelle wächst die Spanne rasch. Ergänzen Sie Fotos nahe den Ecken.</translation>
    </message>
    <message>
      <source>Roof face · {face}</source>
      <translation>Dachfläche · {face}</translation>
    </message>
    <message>
      <source>Roof faces</source>
      <translation>Dachflächen</translation>
    </message>
    <message>
      <source>Roof faces were found on only {share:.0%} of this building. The rest is cluttered, under trees or missing from the surface model. Check it on an aerial photo.</source>
      <translation>Nur auf {share:.0%} dieses Gebäudes wurden Dachflächen gefunden. Der Rest ist verbaut, liegt unter Bäumen oder fehlt im Oberflächenmodell. Prüfen Sie es auf einem Luftbild.</translation>
    </message>
    <message>
      <source>Roof faces, gardens or fields</source>
      <translation>Dachflächen, Gärten oder Freiflächen</translation>
    </message>
    <message>
      <source>Roof faces: {count}, with {kwp:.0f} kWp.</source>
      <translation>Dachflächen: {count}, mit {kwp:.0f} kWp.</translation>
    </message>
    <message>
      <source>Roof map</source>
      <translation>Dachkarte</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Regel</translation>
    </message>
    <message>
      <source>Run Assess photos, or add a layer that it has made.</source>
      <translation>Führen Sie „Fotos bewerten“ aus oder fügen Sie einen damit erzeugten Layer hinzu.</translation>
    </message>
    <message>
      <source>S</source>
      <translation>S</translation>
    </message>
    <message>
      <source>SAM shading tables</source>
      <translation>SAM-Verschattungstabellen</translation>
    </message>
    <message>
      <source>SNAP is {snap_m:g}. Give 0 to {longest_snap_m} metres.</source>
      <translation>SNAP ist {snap_m:g}. Geben Sie 0 bis {longest_snap_m} Meter an.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save it in the GeoPackage</source>
      <translation>Im GeoPackage speichern</translation>
    </message>
    <message>
      <source>Save the corrections to this point?</source>
      <translation>Korrekturen an diesem Punkt speichern?</translation>
    </message>
    <message>
      <source>Save the points as a GeoPackage, which keeps each point's stored sky for the roof map and for recalculating. If you choose the GeoPackage of an earlier run, new photos are added to it and your changes there are kept.</source>
      <translation>Speichern Sie die Punkte als GeoPackage; es bewahrt den gespeicherten Himmel jedes Punkts für die Dachkarte und für Neuberechnungen. Wenn Sie das GeoPackage eines früheren Laufs wählen, werden neue Fotos hinzugefügt, und Ihre Änderungen darin bleiben erhalten.</translation>
    </message>
    <message>
      <source>Save your edits to “{layer}” first.</source>
      <translation>Speichern Sie zuerst Ihre Änderungen an „{layer}“.</translation>
    </message>
    <message>
      <source>Save, and set north for the other photos too</source>
      <translation>Speichern und Nord auch für die anderen Fotos setzen</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Gespeichert.</translation>
    </message>
    <message>
      <source>Scroll to zoom, drag to pan, double-click to see the whole sky.</source>
      <translation>Mausrad zum Zoomen, Ziehen zum Verschieben, Doppelklick für den ganzen Himmel.</translation>
    </message>
    <message>
      <source>Search radius (m)</source>
      <translation>Suchradius (m)</translation>
    </message>
    <message>
      <source>See note</source>
      <translation>Siehe Hinweis</translation>
    </message>
    <message>
      <source>Segment photos</source>
      <translation>Fotos segmentieren</translation>
    </message>
    <message>
      <source>Sep</source>
      <translation>Sep</translation>
    </message>
    <message>
      <source>September</source>
      <translation>September</translation>
    </message>
    <message>
      <source>Setback (m)</source>
      <translation>Randabstand (m)</translation>
    </message>
    <message>
      <source>Shade</source>
      <translation>Schatten</translation>
    </message>
    <message>
      <source>Shade in one month</source>
      <translation>Verschattung in einem Monat</translation>
    </message>
    <message>
      <source>Shades most in</source>
      <translation>Verschattet am stärksten</translation>
    </message>
    <message>
      <source>Shading, April</source>
      <translation>Verschattung, April</translation>
    </message>
    <message>
      <source>Shading, April, mean</source>
      <translation>Verschattung, April, Mittel</translation>
    </message>
    <message>
      <source>Shading, August</source>
      <translation>Verschattung, August</translation>
    </message>
    <message>
      <source>Shading, August, mean</source>
      <translation>Verschattung, August, Mittel</translation>
    </message>
    <message>
      <source>Shading, December</source>
      <translation>Verschattung, Dezember</translation>
    </message>
    <message>
      <source>Shading, December, mean</source>
      <translation>Verschattung, Dezember, Mittel</translation>
    </message>
    <message>
      <source>Shading, February</source>
      <translation>Verschattung, Februar</translation>
    </message>
    <message>
      <source>Shading, February, mean</source>
      <translation>Verschattung, Februar, Mittel</translation>
    </message>
    <message>
      <source>Shading, January</source>
      <translation>Verschattung, Januar</translation>
    </message>
    <message>
      <source>Shading, January, mean</source>
      <translation>Verschattung, Januar, Mittel</translation>
    </message>
    <message>
      <source>Shading, July</source>
      <translation>Verschattung, Juli</translation>
    </message>
    <message>
      <source>Shading, July, mean</source>
      <translation>Verschattung, Juli, Mittel</translation>
    </message>
    <message>
      <source>Shading, June</source>
      <translation>Verschattung, Juni</translation>
    </message>
    <message>
      <source>Shading, June, mean</source>
      <translation>Verschattung, Juni, Mittel</translation>
    </message>
    <message>
      <source>Shading, March</source>
      <translation>Verschattung, März</translation>
    </message>
    <message>
      <source>Shading, March, mean</source>
      <translation>Verschattung, März, Mittel</translation>
    </message>
    <message>
      <source>Shading, May</source>
      <translation>Verschattung, Mai</translation>
    </message>
    <message>
      <source>Shading, May, mean</source>
      <translation>Verschattung, Mai, Mittel</translation>
    </message>
    <message>
      <source>Shading, November</source>
      <translation>Verschattung, November</translation>
    </message>
    <message>
      <source>Shading, November, mean</source>
      <translation>Verschattung, November, Mittel</translation>
    </message>
    <message>
      <source>Shading, October</source>
      <translation>Verschattung, Oktober</translation>
    </message>
    <message>
      <source>Shading, October, mean</source>
      <translation>Verschattung, Oktober, Mittel</translation>
    </message>
    <message>
      <source>Shading, September</source>
      <translation>Verschattung, September</translation>
    </message>
    <message>
      <source>Shading, September, mean</source>
      <translation>Verschattung, September, Mittel</translation>
    </message>
    <message>
      <source>Shading, year</source>
      <translation>Verschattung, Jahr</translation>
    </message>
    <message>
      <source>Shading, year, mean</source>
      <translation>Verschattung, Jahr, Mittel</translation>
    </message>
    <message>
      <source>Shape {number} of {layer} has no height, or a height below its underside. Check HEIGHT and BASE.</source>
      <translation>Objekt {number} in {layer} hat keine Höhe oder eine Höhe unterhalb seiner Unterkante. Prüfen Sie HEIGHT und BASE.</translation>
    </message>
    <message>
      <source>Shape {number} of {layer} is not a polygon. Make it one with QGIS's Buffer.</source>
      <translation>Objekt {number} in {layer} ist kein Polygon. Wandeln Sie es mit dem QGIS-Werkzeug „Puffer“ in eines um.</translation>
    </message>
    <message>
      <source>Shape {position} of KEEP_OUT is not a polygon. Make it one with QGIS's Buffer.</source>
      <translation>Objekt {position} in KEEP_OUT ist kein Polygon. Wandeln Sie es mit dem QGIS-Werkzeug „Puffer“ in eines um.</translation>
    </message>
    <message>
      <source>Share of the year's light lost to the obstacle</source>
      <translation>Durch das Hindernis verlorener Anteil der Jahreseinstrahlung</translation>
    </message>
    <message>
      <source>Show the board in every part of the photo's circle, also close to its edge, and at different slants. A picture beside the lens file shows where the board's corners were and how well they fit. The log names any photos that were dropped.</source>
      <translation>Zeigen Sie das Brett in jedem Teil des Bildkreises, auch nahe am Rand, und verschieden gekippt. Ein Bild neben der Objektivdatei zeigt, wo die Ecken des Bretts lagen und wie gut sie passen. Das Protokoll nennt verworfene Fotos.</translation>
    </message>
    <message>
      <source>Simulates an off-grid system hour by hour at each assessed point. It gives the battery's lowest charge, the hours and energy of load that are not met, and the smallest battery that lasts.</source>
      <translation>Simuliert an jedem bewerteten Punkt eine Inselanlage Stunde für Stunde. Das Ergebnis nennt den niedrigsten Ladezustand der Batterie, die Stunden und die Energie ungedeckter Last und die kleinste ausreichende Batterie.</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Size of a panel (m)</source>
      <translation>Maße eines Moduls (m)</translation>
    </message>
    <message>
      <source>Sky</source>
      <translation>Himmel</translation>
    </message>
    <message>
      <source>Sky and obstacles were hard to tell apart in this photo. Check it in the Inspector or on its overlay, and correct it if need be.</source>
      <translation>Himmel und Hindernisse waren in diesem Foto schwer zu unterscheiden. Prüfen Sie es im Inspektor oder in seiner Überlagerung und korrigieren Sie es bei Bedarf.</translation>
    </message>
    <message>
      <source>Sky at any spot</source>
      <translation>Himmel an beliebiger Stelle</translation>
    </message>
    <message>
      <source>Sky photos</source>
      <translation>Himmelsfotos</translation>
    </message>
    <message>
      <source>Sky shows below the horizon, so the picture is not level. Try other dates.</source>
      <translation>Unter dem Horizont ist Himmel zu sehen, das Bild ist also nicht waagerecht. Versuchen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
      <source>Sky shows below the horizon. Either the camera was tilted, or the field of view is set too wide. Give CAMERA_PITCH and CAMERA_ROLL, or check FOV.</source>
      <translation>Unter dem Horizont ist Himmel zu sehen. Entweder war die Kamera gekippt, oder der Bildwinkel ist zu groß eingestellt. Geben Sie CAMERA_PITCH und CAMERA_ROLL an oder prüfen Sie FOV.</translation>
    </message>
    <message>
      <source>Sky that differs from the surface model</source>
      <translation>Himmel, der vom Oberflächenmodell abweicht</translation>
    </message>
    <message>
      <source>Sky view</source>
      <translation>Himmels­sicht</translation>
    </message>
    <message>
      <source>Sky view factor</source>
      <translation>Himmelssichtfaktor</translation>
    </message>
    <message>
      <source>Sky view factor at most</source>
      <translation>Himmelssichtfaktor höchstens</translation>
    </message>
    <message>
      <source>Sky view factor, mean</source>
      <translation>Himmelssichtfaktor, Mittel</translation>
    </message>
    <message>
      <source>Sky view factor, worst</source>
      <translation>Himmelssichtfaktor, Minimum</translation>
    </message>
    <message>
      <source>SkyShade Guide</source>
      <translation>SkyShade-Assistent</translation>
    </message>
    <message>
      <source>SkyShade Guide: from photos to a report</source>
      <translation>SkyShade-Assistent: von den Fotos zum Bericht</translation>
    </message>
    <message>
      <source>SkyShade Inspector</source>
      <translation>SkyShade-Inspektor</translation>
    </message>
    <message>
      <source>SkyShade is ready.</source>
      <translation>SkyShade ist bereit.</translation>
    </message>
    <message>
      <source>SkyShade is set to work offline</source>
      <translation>SkyShade ist auf Offline-Betrieb eingestellt</translation>
    </message>
    <message>
      <source>SkyShade is set to work offline, so it does not contact {address}.</source>
      <translation>SkyShade ist auf Offline-Betrieb eingestellt und kontaktiert {address} daher nicht.</translation>
    </message>
    <message>
      <source>SkyShade is set to work offline. Change that in its settings, and try again.</source>
      <translation>SkyShade ist auf Offline-Betrieb eingestellt. Ändern Sie das in den Einstellungen und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>SkyShade needs more Python packages before it can run.</source>
      <translation>SkyShade benötigt zum Ausführen weitere Python-Pakete.</translation>
    </message>
    <message>
      <source>SkyShade needs these Python packages: {packages}. Install them from the SkyShade entry of the Plugins menu.</source>
      <translation>SkyShade benötigt diese Python-Pakete: {packages}. Installieren Sie sie über den Eintrag SkyShade im Menü Erweiterungen.</translation>
    </message>
    <message>
      <source>SkyShade survey</source>
      <translation>SkyShade-Erhebung</translation>
    </message>
    <message>
      <source>SkyShade's Python packages</source>
      <translation>Python-Pakete von SkyShade</translation>
    </message>
    <message>
      <source>Smallest battery</source>
      <translation>Kleinste Batterie</translation>
    </message>
    <message>
      <source>Snap distance (m)</source>
      <translation>Fangabstand (m)</translation>
    </message>
    <message>
      <source>Soiling, wiring, ageing and the like, but not shade.</source>
      <translation>Verschmutzung, Leitungen, Alterung und Ähnliches, aber keine Verschattung.</translation>
    </message>
    <message>
      <source>Soiling, wiring, ageing and the like, but not shade. If empty, they are 0.14, and the panels of an earlier layout keep their own.</source>
      <translation>Verschmutzung, Leitungen, Alterung und Ähnliches, aber keine Verschattung. Wenn leer, gilt 0,14, und die Module einer früheren Belegung behalten ihren Wert.</translation>
    </message>
    <message>
      <source>Solar access</source>
      <translation>Solar­zugang</translation>
    </message>
    <message>
      <source>Solar access (panel 1 is the best)</source>
      <translation>Solarzugang (Modul 1 ist das beste)</translation>
    </message>
    <message>
      <source>Solar access (shade alone)</source>
      <translation>Solarzugang (nur Verschattung)</translation>
    </message>
    <message>
      <source>Solar access at each point's tilt and azimuth</source>
      <translation>Solarzugang bei Neigung und Azimut des jeweiligen Punkts</translation>
    </message>
    <message>
      <source>Solar access at each point's tilt and azimuth, or else the ideal ones</source>
      <translation>Solarzugang bei Neigung und Azimut des jeweiligen Punkts, sonst bei den idealen Winkeln</translation>
    </message>
    <message>
      <source>Solar access at most</source>
      <translation>Solarzugang höchstens</translation>
    </message>
    <message>
      <source>Solar access at the ideal tilt and azimuth</source>
      <translation>Solarzugang bei idealer Neigung und idealem Azimut</translation>
    </message>
    <message>
      <source>Solar access by month</source>
      <translation>Solarzugang nach Monat</translation>
    </message>
    <message>
      <source>Solar access by month (%)</source>
      <translation>Solarzugang nach Monat (%)</translation>
    </message>
    <message>
      <source>Solar access is the share of sunlight that is not lost to shade.</source>
      <translation>Der Solarzugang ist der Anteil des Sonnenlichts, der nicht durch Verschattung verloren geht.</translation>
    </message>
    <message>
      <source>Solar access, high end</source>
      <translation>Solarzugang, Obergrenze</translation>
    </message>
    <message>
      <source>Solar access, low end</source>
      <translation>Solarzugang, Untergrenze</translation>
    </message>
    <message>
      <source>Solar access, mean</source>
      <translation>Solarzugang, Mittel</translation>
    </message>
    <message>
      <source>Solar access, worst</source>
      <translation>Solarzugang, Minimum</translation>
    </message>
    <message>
      <source>Solar report</source>
      <translation>Solarbericht</translation>
    </message>
    <message>
      <source>Some downloads failed. Run the same job again to retry them.</source>
      <translation>Einige Downloads sind fehlgeschlagen. Starten Sie denselben Lauf erneut, um sie zu wiederholen.</translation>
    </message>
    <message>
      <source>Some of its figures were entered by hand.</source>
      <translation>Einige seiner Werte wurden von Hand eingegeben.</translation>
    </message>
    <message>
      <source>Source of panoramas</source>
      <translation>Quelle der Panoramen</translation>
    </message>
    <message>
      <source>South (east is -90), as in PV*SOL</source>
      <translation>Süd (Ost ist -90), wie in PV*SOL</translation>
    </message>
    <message>
      <source>Spacing along lines (m)</source>
      <translation>Abstand entlang der Linien (m)</translation>
    </message>
    <message>
      <source>Spacing of racks (m)</source>
      <translation>Reihenabstand der Aufständerung (m)</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>State of charge</source>
      <translation>Ladezustand</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
    </message>
    <message>
      <source>Stereographic</source>
      <translation>Stereografisch</translation>
    </message>
    <message>
      <source>Stored sky</source>
      <translation>Gespeicherter Himmel</translation>
    </message>
    <message>
      <source>Stores the corrections and their figures in the layer</source>
      <translation>Speichert die Korrekturen und ihre Werte im Layer</translation>
    </message>
    <message>
      <source>Street pictures: {credit}</source>
      <translation>Straßenaufnahmen: {credit}</translation>
    </message>
    <message>
      <source>Style</source>
      <translation>Stil</translation>
    </message>
    <message>
      <source>Style assessed points</source>
      <translation>Stil auf bewertete Punkte anwenden</translation>
    </message>
    <message>
      <source>Subfolders are read too.</source>
      <translation>Unterordner werden mitgelesen.</translation>
    </message>
    <message>
      <source>Such as 4-10, or year for evergreens. If empty, they are May to October in the north, November to April in the south, and all year in the tropics.</source>
      <translation>Etwa 4-10, oder year für immergrüne Bäume. Wenn leer, gilt Mai bis Oktober im Norden, November bis April im Süden und das ganze Jahr in den Tropen.</translation>
    </message>
    <message>
      <source>Such as 4-10. If empty, they are May to October in the north, November to April in the south, and all year in the tropics.</source>
      <translation>Etwa 4-10. Wenn leer, gilt Mai bis Oktober im Norden, November bis April im Süden und das ganze Jahr in den Tropen.</translation>
    </message>
    <message>
      <source>Such as your telephone and e-mail.</source>
      <translation>Etwa Ihre Telefonnummer und E-Mail-Adresse.</translation>
    </message>
    <message>
      <source>Summarise by array</source>
      <translation>Nach Modulfeld zusammenfassen</translation>
    </message>
    <message>
      <source>Summarises assessed points by array, roof, street or district. Each gets its mean, its worst point, monthly means, a rank, and a verdict of pass, fail or undecided.</source>
      <translation>Fasst bewertete Punkte nach Modulfeld, Dach, Straße oder Stadtteil zusammen. Jede Gruppe erhält ihr Mittel, ihren schlechtesten Punkt, Monatsmittel, einen Rang und das Urteil erfüllt, nicht erfüllt oder offen.</translation>
    </message>
    <message>
      <source>Summary of the arrays</source>
      <translation>Zusammenfassung der Modulfelder</translation>
    </message>
    <message>
      <source>Sun</source>
      <translation>Sonne</translation>
    </message>
    <message>
      <source>Sun elevation gap</source>
      <translation>Abweichung der Sonnenhöhe</translation>
    </message>
    <message>
      <source>SunEye horizon, for HelioScope</source>
      <translation>SunEye-Horizont, für HelioScope</translation>
    </message>
    <message>
      <source>Surface model (DSM)</source>
      <translation>Oberflächenmodell (DOM)</translation>
    </message>
    <message>
      <source>Survey file</source>
      <translation>Erhebungsdatei</translation>
    </message>
    <message>
      <source>Survey points</source>
      <translation>Erhebungspunkte</translation>
    </message>
    <message>
      <source>Survey points that gave no result, and are left out: {count}.</source>
      <translation>Erhebungspunkte, die kein Ergebnis lieferten und weggelassen werden: {count}.</translation>
    </message>
    <message>
      <source>Survey points with results</source>
      <translation>Erhebungspunkte mit Ergebnissen</translation>
    </message>
    <message>
      <source>Symbols</source>
      <translation>Symbole</translation>
    </message>
    <message>
      <source>System losses</source>
      <translation>Systemverluste</translation>
    </message>
    <message>
      <source>System losses (0 to 1)</source>
      <translation>Systemverluste (0 bis 1)</translation>
    </message>
    <message>
      <source>System size</source>
      <translation>Anlagengröße</translation>
    </message>
    <message>
      <source>System so far</source>
      <translation>Anlagenertrag, kumuliert</translation>
    </message>
    <message>
      <source>TERRAIN does not reach the surface model. Check the CRS of both.</source>
      <translation>TERRAIN reicht nicht bis zum Oberflächenmodell. Prüfen Sie das KBS von beiden.</translation>
    </message>
    <message>
      <source>TERRAIN is moved by {shift_m:+.0f} m to meet the surface model's ground.</source>
      <translation>TERRAIN wird um {shift_m:+.0f} m verschoben, damit es an den Boden des Oberflächenmodells anschließt.</translation>
    </message>
    <message>
      <source>THRESHOLD is {threshold:g}. Give a share from 0 to 1, such as 0.75.</source>
      <translation>THRESHOLD ist {threshold:g}. Geben Sie einen Anteil von 0 bis 1 an, etwa 0.75.</translation>
    </message>
    <message>
      <source>TSRF</source>
      <translation>TSRF</translation>
    </message>
    <message>
      <source>TSRF (shade and direction)</source>
      <translation>TSRF (Verschattung und Ausrichtung)</translation>
    </message>
    <message>
      <source>TSRF (shade and orientation)</source>
      <translation>TSRF (Verschattung und Ausrichtung)</translation>
    </message>
    <message>
      <source>TSRF, high end</source>
      <translation>TSRF, Obergrenze</translation>
    </message>
    <message>
      <source>TSRF, low end</source>
      <translation>TSRF, Untergrenze</translation>
    </message>
    <message>
      <source>TSRF; the number is the rank</source>
      <translation>TSRF; die Zahl ist der Rang</translation>
    </message>
    <message>
      <source>Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Machen Sie 10 bis 20 Fotos mit verschieden gekipptem Brett, auch nahe am Rand des Bildkreises.</translation>
    </message>
    <message>
      <source>Taken</source>
      <translation>Aufgenommen</translation>
    </message>
    <message>
      <source>Takes back all of this point's corrections, saved ones too</source>
      <translation>Nimmt alle Korrekturen dieses Punkts zurück, auch gespeicherte</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>Begriff</translation>
    </message>
    <message>
      <source>Terrain model, for distant hills</source>
      <translation>Geländemodell, für ferne Berge</translation>
    </message>
    <message>
      <source>That is below the horizon of a level camera.</source>
      <translation>Das liegt unter dem Horizont einer waagerechten Kamera.</translation>
    </message>
    <message>
      <source>That is {gain:+.0f} kWh against these panels' earlier figures.</source>
      <translation>Das sind {gain:+.0f} kWh gegenüber den früheren Werten dieser Module.</translation>
    </message>
    <message>
      <source>That outline is too narrow. Trace the face again.</source>
      <translation>Dieser Umriss ist zu schmal. Zeichnen Sie die Dachfläche erneut.</translation>
    </message>
    <message>
      <source>That part of the sky is cleared above this angle. 0 removes everything in it. Give a number, or the name of a field.</source>
      <translation>Dieser Teil des Himmels wird oberhalb dieses Winkels freigeräumt. 0 entfernt alles darin. Geben Sie eine Zahl oder einen Feldnamen an.</translation>
    </message>
    <message>
      <source>The Dask cluster was lost, or its workers keep dying. Mend it and run the same command again: it resumes.</source>
      <translation>Die Verbindung zum Dask-Cluster ging verloren, oder seine Worker stürzen immer wieder ab. Beheben Sie das und führen Sie denselben Befehl erneut aus: Der Lauf wird fortgesetzt.</translation>
    </message>
    <message>
      <source>The angle across a fisheye photo's circle, as the lens's maker states it. Clip-on lenses run from 150° to 235°. It is not needed for panoramas, or with a lens file.</source>
      <translation>Der Winkel über den Bildkreis eines Fischaugenfotos laut Objektivhersteller. Aufsteckobjektive reichen von 150° bis 235°. Bei Panoramen oder mit einer Objektivdatei ist er nicht nötig.</translation>
    </message>
    <message>
      <source>The angle across the views.</source>
      <translation>Der Bildwinkel der Ansichten.</translation>
    </message>
    <message>
      <source>The array falls short only if the sky outside the photos is blocked.</source>
      <translation>Das Modulfeld verfehlt den Schwellenwert nur, wenn der Himmel außerhalb der Fotos verdeckt ist.</translation>
    </message>
    <message>
      <source>The array has no points.</source>
      <translation>Das Modulfeld hat keine Punkte.</translation>
    </message>
    <message>
      <source>The array's worst point</source>
      <translation>Schlechtester Punkt des Modulfelds</translation>
    </message>
    <message>
      <source>The assessed points with their stored skies changed, and what each gains or loses.</source>
      <translation>Die bewerteten Punkte mit geändertem gespeichertem Himmel und ihrem jeweiligen Gewinn oder Verlust.</translation>
    </message>
    <message>
      <source>The azimuths in {file} count from the direction of the equator, so they depend on the hemisphere. Give LATITUDE.</source>
      <translation>Die Azimute in {file} zählen ab der Richtung zum Äquator und hängen daher von der Erdhalbkugel ab. Geben Sie LATITUDE an.</translation>
    </message>
    <message>
      <source>The azimuths in {file} span more than 360°. Write them all from 0 to 360, or all from -180 to 180.</source>
      <translation>Die Azimute in {file} umfassen mehr als 360°. Schreiben Sie alle von 0 bis 360 oder alle von -180 bis 180.</translation>
    </message>
    <message>
      <source>The band runs from each day's lowest charge to its highest, over all years of the weather. The dashed line is the lowest allowed charge, and orange marks days with unmet load.</source>
      <translation>Das Band reicht vom niedrigsten bis zum höchsten Ladezustand jedes Tages, über alle Jahre der Wetterdaten. Die gestrichelte Linie ist der niedrigste erlaubte Ladezustand, und Orange markiert Tage mit ungedecktem Verbrauch.</translation>
    </message>
    <message>
      <source>The battery lasts</source>
      <translation>Die Batterie reicht</translation>
    </message>
    <message>
      <source>The battery runs out</source>
      <translation>Die Batterie reicht nicht</translation>
    </message>
    <message>
      <source>The battery's figures are for a cloudless year. Real weather needs a larger battery.</source>
      <translation>Die Werte der Batterie gelten für ein wolkenloses Jahr. Bei echtem Wetter muss sie größer sein.</translation>
    </message>
    <message>
      <source>The battery's whole capacity: amp-hours times volts.</source>
      <translation>Die gesamte Kapazität der Batterie: Amperestunden mal Volt.</translation>
    </message>
    <message>
      <source>The best face is “{face}”. It gets {tsrf} of the light of an ideal roof.</source>
      <translation>Die beste Dachfläche ist „{face}“. Sie erhält {tsrf} des Lichts eines idealen Dachs.</translation>
    </message>
    <message>
      <source>The best panel adds {best} kWh a year, and the weakest {weakest} kWh.</source>
      <translation>Das beste Modul bringt {best} kWh im Jahr, das schwächste {weakest} kWh.</translation>
    </message>
    <message>
      <source>The best spot is point {number}. It gets {tsrf} of the light of an ideal roof.</source>
      <translation>Die beste Stelle ist Punkt {number}. Sie erhält {tsrf} des Lichts eines idealen Dachs.</translation>
    </message>
    <message>
      <source>The best tilt and azimuth are those that get the most light in these months. Write them like 11-2 or Jun-Aug, or write year.</source>
      <translation>Am besten sind die Neigung und der Azimut mit der meisten Einstrahlung in diesen Monaten. Schreiben Sie die Monate wie 11-2 oder Jun-Aug, oder year für das ganze Jahr.</translation>
    </message>
    <message>
      <source>The best tilt and azimuth are those that get the most light in these months. Write them like 11-2 or Jun-Aug, or write year. If empty, each point keeps its own.</source>
      <translation>Am besten sind die Neigung und der Azimut mit der meisten Einstrahlung in diesen Monaten. Schreiben Sie die Monate wie 11-2 oder Jun-Aug, oder year für das ganze Jahr. Wenn leer, behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>The black marks allow for errors in measuring the shade.</source>
      <translation>Die schwarzen Marken zeigen die Messfehler der Verschattung.</translation>
    </message>
    <message>
      <source>The board is tilted alike in every photo.</source>
      <translation>Das Brett ist auf allen Fotos gleich gekippt.</translation>
    </message>
    <message>
      <source>The board's corners fit only to {rms_px:.1f} px ({scatter_deg:.1f}°). Use a flat, stiff board and sharp photos.</source>
      <translation>Die Ecken des Bretts passen nur auf {rms_px:.1f} px ({scatter_deg:.1f}°) genau. Verwenden Sie ein ebenes, steifes Brett und scharfe Fotos.</translation>
    </message>
    <message>
      <source>The boards leave one side of the picture empty.</source>
      <translation>Die Bretter lassen eine Seite des Bilds leer.</translation>
    </message>
    <message>
      <source>The boards reach {measured_deg:.0f}° from the centre. From there to the edge at {edge_deg:.0f}°, the lens is extrapolated.</source>
      <translation>Die Bretter reichen bis {measured_deg:.0f}° von der Mitte. Von dort bis zum Rand bei {edge_deg:.0f}° wird das Objektiv extrapoliert.</translation>
    </message>
    <message>
      <source>The building covers more than {widest_m} m by {widest_m} m. Split it, or check the CRS.</source>
      <translation>Das Gebäude bedeckt mehr als {widest_m} m mal {widest_m} m. Teilen Sie es oder prüfen Sie das KBS.</translation>
    </message>
    <message>
      <source>The building has no outline. Draw one.</source>
      <translation>Das Gebäude hat keinen Umriss. Zeichnen Sie einen.</translation>
    </message>
    <message>
      <source>The camera had no GPS fix, so the photo has no position. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>Die Kamera hatte keinen GPS-Empfang, daher hat das Foto keine Position. Geben Sie sie mit POSITIONS an oder platzieren Sie den Punkt und berechnen Sie neu.</translation>
    </message>
    <message>
      <source>The camera's clock may be in one of several time zones, so the sun cannot show north. Give TIMEZONE.</source>
      <translation>Für die Kamerauhr kommen mehrere Zeitzonen infrage, daher lässt sich Nord nicht aus der Sonne bestimmen. Geben Sie TIMEZONE an.</translation>
    </message>
    <message>
      <source>The cells of {path} are under a millimetre wide. Assign it the right CRS.</source>
      <translation>Die Zellen von {path} sind weniger als einen Millimeter breit. Weisen Sie das richtige KBS zu.</translation>
    </message>
    <message>
      <source>The circle that you gave lies outside the photo. Check DISK.</source>
      <translation>Der angegebene Bildkreis liegt außerhalb des Fotos. Prüfen Sie DISK.</translation>
    </message>
    <message>
      <source>The client and the site.</source>
      <translation>Der Kunde und der Standort.</translation>
    </message>
    <message>
      <source>The colours always stand for the same values, so any two maps can be compared. The layer looks the same for a colleague who does not have the plugin.</source>
      <translation>Die Farben stehen immer für dieselben Werte, sodass alle Karten vergleichbar sind. Der Layer sieht auch bei Kollegen ohne die Erweiterung gleich aus.</translation>
    </message>
    <message>
      <source>The compass reading is from magnetic north, and cannot be corrected without the photo's position.</source>
      <translation>Der Kompasswert bezieht sich auf magnetisch Nord und lässt sich ohne die Position des Fotos nicht korrigieren.</translation>
    </message>
    <message>
      <source>The compass reading stays the same while the route turns, so it cannot be right.</source>
      <translation>Der Kompasswert bleibt gleich, obwohl die Route abbiegt; er kann also nicht stimmen.</translation>
    </message>
    <message>
      <source>The coordinate reference system of {name} is a local one, tied to no place on Earth. Assign the layer its real one.</source>
      <translation>Das Koordinatenbezugssystem von {name} ist lokal und an keinen Ort der Erde gebunden. Weisen Sie dem Layer sein tatsächliches KBS zu.</translation>
    </message>
    <message>
      <source>The corners where four squares meet: a board of 9 by 7 squares is 8x6.</source>
      <translation>Die Ecken, an denen vier Felder zusammenstoßen: Ein Brett aus 9 mal 7 Feldern ist 8x6.</translation>
    </message>
    <message>
      <source>The dates of {name} are not all written alike. Write them all like 2024-02-01 14:30.</source>
      <translation>Die Datumsangaben in {name} sind nicht einheitlich. Schreiben Sie alle wie 2024-02-01 14:30.</translation>
    </message>
    <message>
      <source>The direction of the photo's top edge, clockwise from north</source>
      <translation>Die Richtung der oberen Bildkante, im Uhrzeigersinn ab Nord</translation>
    </message>
    <message>
      <source>The direction that is azimuth 0, in files that list azimuths and heights. By default SkyShade works it out where it can.</source>
      <translation>Die Richtung, die in Dateien mit Azimuten und Höhen als Azimut 0 gilt. Standardmäßig ermittelt SkyShade sie, wo es möglich ist.</translation>
    </message>
    <message>
      <source>The direction that it faces, clockwise from true north: 90° is east, 180° is south.</source>
      <translation>Die Ausrichtung, im Uhrzeigersinn ab geografisch Nord: 90° ist Ost, 180° ist Süd.</translation>
    </message>
    <message>
      <source>The direction that the panel faces, clockwise from true north: 90 is east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.</source>
      <translation>Die Ausrichtung des Moduls, im Uhrzeigersinn ab geografisch Nord: 90 ist Ost, 180 Süd. Wenn Sie nur eine Neigung und keine Dachflächen angeben, zeigt das Modul zum Äquator.</translation>
    </message>
    <message>
      <source>The download failed ({cause}). Run the same job again to retry it.</source>
      <translation>Der Download ist fehlgeschlagen ({cause}). Starten Sie denselben Lauf erneut, um ihn zu wiederholen.</translation>
    </message>
    <message>
      <source>The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.</source>
      <translation>Das früheste zulässige Datum, etwa 2022, 2022-05 oder 2022-05-30.</translation>
    </message>
    <message>
      <source>The edge of the photo's circle is hard to see. Check it in the Inspector or on its overlay, or give the circle with DISK.</source>
      <translation>Der Rand des Bildkreises ist schwer zu erkennen. Prüfen Sie ihn im Inspektor oder in der Überlagerung oder geben Sie den Bildkreis mit DISK an.</translation>
    </message>
    <message>
      <source>The electricity that each kilowatt of crystalline panels makes in a year, after shade, reflection, heat, the inverter and {losses} of other losses.</source>
      <translation>Der Strom, den jedes Kilowatt kristalliner Module im Jahr erzeugt, nach Abzug von Verschattung, Reflexion, Erwärmung, Wechselrichter und {losses} sonstigen Verlusten.</translation>
    </message>
    <message>
      <source>The face “{face}” gets {tsrf} of the light of an ideal, unshaded roof.</source>
      <translation>Die Dachfläche „{face}“ erhält {tsrf} des Lichts eines idealen, unverschatteten Dachs.</translation>
    </message>
    <message>
      <source>The feature has no point or line on the Earth. Check it and its coordinate system.</source>
      <translation>Das Objekt hat keinen Punkt und keine Linie auf der Erde. Prüfen Sie es und sein Koordinatensystem.</translation>
    </message>
    <message>
      <source>The field of the arrays that holds their id. If empty, SkyShade looks for a field named like the points' id, then for name, then for id.</source>
      <translation>Das Feld mit der ID der Modulfelder. Wenn leer, sucht SkyShade ein Feld, das wie die ID der Punkte heißt, dann name, dann id.</translation>
    </message>
    <message>
      <source>The field of the points that names their array. By default it is the field called face. A point whose id is empty is matched by its position.</source>
      <translation>Das Feld der Punkte, das ihr Modulfeld nennt. Standardmäßig ist es das Feld face. Ein Punkt ohne ID wird nach seiner Lage zugeordnet.</translation>
    </message>
    <message>
      <source>The field that holds each photo's path.</source>
      <translation>Das Feld mit dem Pfad jedes Fotos.</translation>
    </message>
    <message>
      <source>The field {field} is not used. To use it, give its name as {option}.</source>
      <translation>Das Feld {field} wird nicht verwendet. Um es zu verwenden, geben Sie seinen Namen als {option} an.</translation>
    </message>
    <message>
      <source>The figure by which the arrays are ranked and judged.</source>
      <translation>Die Kenngröße, nach der die Modulfelder geordnet und beurteilt werden.</translation>
    </message>
    <message>
      <source>The figures hold for the trees and buildings as they were on the day of the survey. Trees grow, and bare trees shade more once in leaf. Sky outside a photo counts as blocked. Light that walls reflect is left out. Panels that share a string without optimisers lose more to shade than their solar access suggests.</source>
      <translation>Die Werte gelten für die Bäume und Gebäude, wie sie am Tag der Erhebung waren. Bäume wachsen, und kahle Bäume verschatten belaubt stärker. Himmel außerhalb eines Fotos gilt als verdeckt. Von Wänden reflektiertes Licht ist nicht berücksichtigt. Module in einem gemeinsamen String ohne Leistungsoptimierer verlieren durch Verschattung mehr, als ihr Solarzugang vermuten lässt.</translation>
    </message>
    <message>
      <source>The figures seem to be those of a tree's top.</source>
      <translation>Die Werte scheinen für einen Baumwipfel zu gelten.</translation>
    </message>
    <message>
      <source>The file is empty or not an image. Copy it again.</source>
      <translation>Die Datei ist leer oder kein Bild. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>The file leaves out {gap_deg:.0f}° of azimuth. The gap was filled with a straight line.</source>
      <translation>In der Datei fehlen {gap_deg:.0f}° des Azimuts. Die Lücke wurde mit einer Geraden gefüllt.</translation>
    </message>
    <message>
      <source>The file names no position. Give LATITUDE and LONGITUDE, or POSITIONS.</source>
      <translation>Die Datei nennt keine Position. Geben Sie LATITUDE und LONGITUDE oder POSITIONS an.</translation>
    </message>
    <message>
      <source>The file was not found. Check its path.</source>
      <translation>Die Datei wurde nicht gefunden. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
      <source>The files of a roof face count the trees as in leaf all year, so they overstate the winter's shade.</source>
      <translation>In den Dateien einer Dachfläche gelten die Bäume als ganzjährig belaubt; die Verschattung im Winter wird daher überschätzt.</translation>
    </message>
    <message>
      <source>The first layer is drawn on top. If empty, the project's visible base maps are used.</source>
      <translation>Der erste Layer liegt oben. Wenn leer, werden die sichtbaren Hintergrundkarten des Projekts verwendet.</translation>
    </message>
    <message>
      <source>The folder of masks {masks} was not found. Check its path.</source>
      <translation>Der Maskenordner {masks} wurde nicht gefunden. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
      <source>The form asks for the photo, the direction of its top edge, and the roof face with its pitch and direction. Copy the folder to the phone. Back in the office, run Assess photo layer on the project's layer of photos. It finds the form's fields by itself.</source>
      <translation>Das Formular fragt nach dem Foto, der Richtung seiner oberen Kante und der Dachfläche mit Neigung und Ausrichtung. Kopieren Sie den Ordner auf das Smartphone. Zurück im Büro führen Sie „Fotolayer bewerten“ für den Fotolayer des Projekts aus. Die Felder des Formulars werden automatisch gefunden.</translation>
    </message>
    <message>
      <source>The further a spot is from the photos, the wider its range of solar access. A second output can show where one more photo would help most.</source>
      <translation>Je weiter eine Stelle von den Fotos entfernt ist, desto größer ist die Spanne ihres Solarzugangs. Eine zweite Ausgabe kann zeigen, wo ein weiteres Foto am meisten helfen würde.</translation>
    </message>
    <message>
      <source>The height of shape {position} of KEEP_OUT is {cell}. Give 0 to {highest_m} metres above the roof.</source>
      <translation>Die Höhe von Objekt {position} in KEEP_OUT ist {cell}. Geben Sie 0 bis {highest_m} Meter über dem Dach an.</translation>
    </message>
    <message>
      <source>The height of the assessed points above the same ground. 0 gives the most shade. Give a number, or the name of a field.</source>
      <translation>Die Höhe der bewerteten Punkte über demselben Boden. 0 ergibt den meisten Schatten. Geben Sie eine Zahl oder einen Feldnamen an.</translation>
    </message>
    <message>
      <source>The height of what is planned or removed, above the ground. Give a number, or the name of a field.</source>
      <translation>Die Höhe des Geplanten oder Entfernten über dem Boden. Geben Sie eine Zahl oder einen Feldnamen an.</translation>
    </message>
    <message>
      <source>The heights are above the ground. If empty, SkyShade looks for a field called height, a number of storeys, or the fields of the Dutch 3DBAG.</source>
      <translation>Die Höhen gelten über dem Boden. Wenn leer, sucht SkyShade ein Feld namens height, eine Geschosszahl oder die Felder des niederländischen 3DBAG.</translation>
    </message>
    <message>
      <source>The heights in {file} look like radians. Write them in degrees (in GRASS, r.horizon -d). If they are degrees, title their column height (deg).</source>
      <translation>Die Höhen in {file} scheinen im Bogenmaß angegeben zu sein. Schreiben Sie sie in Grad (in GRASS: r.horizon -d). Wenn es Gradwerte sind, nennen Sie ihre Spalte height (deg).</translation>
    </message>
    <message>
      <source>The heights of the trees above the ground, if the surface model lacks the trees.</source>
      <translation>Die Höhen der Bäume über dem Boden, falls die Bäume im Oberflächenmodell fehlen.</translation>
    </message>
    <message>
      <source>The heights of the trees above the ground. These trees let half the light through when bare, and 3 % when in leaf.</source>
      <translation>Die Höhen der Bäume über dem Boden. Diese Bäume lassen kahl die Hälfte des Lichts durch, belaubt 3 %.</translation>
    </message>
    <message>
      <source>The heights of {name} are read in units of {unit_m:.4g} m.</source>
      <translation>Die Höhen von {name} werden in Einheiten von {unit_m:.4g} m gelesen.</translation>
    </message>
    <message>
      <source>The hidden part was filled in from {photo}, which was taken nearby.</source>
      <translation>Der verdeckte Teil wurde aus {photo} ergänzt, das in der Nähe aufgenommen wurde.</translation>
    </message>
    <message>
      <source>The horizon is uncertain by {doubt_deg:.1f}° or more.</source>
      <translation>Der Horizont ist um {doubt_deg:.1f}° oder mehr unsicher.</translation>
    </message>
    <message>
      <source>The image is damaged or cut short ({cause}). Copy it again.</source>
      <translation>Das Bild ist beschädigt oder unvollständig ({cause}). Kopieren Sie es erneut.</translation>
    </message>
    <message>
      <source>The image is over {megapixels} megapixels. Shrink it.</source>
      <translation>Das Bild hat mehr als {megapixels} Megapixel. Verkleinern Sie es.</translation>
    </message>
    <message>
      <source>The image is under {pixels} pixels across. Use the original.</source>
      <translation>Das Bild ist weniger als {pixels} Pixel breit. Verwenden Sie das Original.</translation>
    </message>
    <message>
      <source>The input changed during the run. Run it again.</source>
      <translation>Die Eingabe hat sich während des Laufs geändert. Starten Sie ihn erneut.</translation>
    </message>
    <message>
      <source>The input gives over {most_points} points. Raise SPACING, or split the layer.</source>
      <translation>Die Eingabe ergibt mehr als {most_points} Punkte. Erhöhen Sie SPACING oder teilen Sie den Layer.</translation>
    </message>
    <message>
      <source>The input is not a layer of points or lines. Make one first, with Centroids, Boundary or Create points layer from table.</source>
      <translation>Die Eingabe ist kein Punkt- oder Linienlayer. Erzeugen Sie zuerst einen, mit „Zentroide“, „Begrenzung“ oder „Punktlayer aus Tabelle erzeugen“.</translation>
    </message>
    <message>
      <source>The kWh allow for shade from hills, but the solar access does not.</source>
      <translation>Die kWh berücksichtigen die Verschattung durch Berge, der Solarzugang jedoch nicht.</translation>
    </message>
    <message>
      <source>The landmark is too near to show north. Choose a farther one.</source>
      <translation>Die Landmarke ist zu nah, um Nord zu bestimmen. Wählen Sie eine fernere.</translation>
    </message>
    <message>
      <source>The latest date allowed, such as 2024, 2024-09 or 2024-09-15.</source>
      <translation>Das späteste zulässige Datum, etwa 2024, 2024-09 oder 2024-09-15.</translation>
    </message>
    <message>
      <source>The layer cannot be edited. Save a copy of it as a GeoPackage.</source>
      <translation>Der Layer lässt sich nicht bearbeiten. Speichern Sie eine Kopie als GeoPackage.</translation>
    </message>
    <message>
      <source>The layer did not take the change. {cause}</source>
      <translation>Der Layer hat die Änderung nicht übernommen. {cause}</translation>
    </message>
    <message>
      <source>The layer has no field {photo_field}. Choose PHOTO_FIELD.</source>
      <translation>Der Layer hat kein Feld {photo_field}. Wählen Sie PHOTO_FIELD.</translation>
    </message>
    <message>
      <source>The layer is not in a writable GeoPackage, so its style is kept only in the project.</source>
      <translation>Der Layer liegt nicht in einem beschreibbaren GeoPackage, daher wird sein Stil nur im Projekt gespeichert.</translation>
    </message>
    <message>
      <source>The layer then opens with this style in any project.</source>
      <translation>Der Layer öffnet sich dann in jedem Projekt mit diesem Stil.</translation>
    </message>
    <message>
      <source>The lens file gives no image size, and its centre is not this photo's. Add image_size, the [width, height] of the calibration's photos, to the lens file.</source>
      <translation>Die Objektivdatei nennt keine Bildgröße, und ihr Mittelpunkt ist nicht der dieses Fotos. Ergänzen Sie in der Objektivdatei image_size, also [Breite, Höhe] der Kalibrierfotos.</translation>
    </message>
    <message>
      <source>The lens file gives no image size. Going by its circle, the photo is taken to be {share:.0%} of that size, which may put angles a few degrees out. Add image_size, the [width, height] of the calibration's photos, to the lens file.</source>
      <translation>Die Objektivdatei nennt keine Bildgröße. Anhand des Bildkreises wird angenommen, dass das Foto {share:.0%} dieser Größe hat; Winkel können dadurch um einige Grad abweichen. Ergänzen Sie in der Objektivdatei image_size, also [Breite, Höhe] der Kalibrierfotos.</translation>
    </message>
    <message>
      <source>The lens file looks like that of a camera that photographs a mirror, but it is used as a fisheye lens that looks up. Use the figures only if the photo has the sky in the middle. If the camera does use a mirror, turn on MIRROR, since a mirror swaps east and west.</source>
      <translation>Die Objektivdatei sieht aus wie die einer Kamera, die einen Spiegel fotografiert, wird aber als nach oben blickendes Fischaugenobjektiv verwendet. Nutzen Sie die Werte nur, wenn der Himmel in der Mitte des Fotos liegt. Arbeitet die Kamera tatsächlich mit einem Spiegel, schalten Sie MIRROR ein, denn ein Spiegel vertauscht Ost und West.</translation>
    </message>
    <message>
      <source>The lens file {path} cannot be used: {cause}. Give a file from Calibrate lens, OCamCalib (calib_results.txt), py-OCamCalib, py-omnicalib or OpenCV's fisheye calibration.</source>
      <translation>Die Objektivdatei {path} ist nicht verwendbar: {cause}. Geben Sie eine Datei aus „Objektiv kalibrieren“, OCamCalib (calib_results.txt), py-OCamCalib, py-omnicalib oder der Fischaugenkalibrierung von OpenCV an.</translation>
    </message>
    <message>
      <source>The lens was calibrated only to {measured_deg:.0f}° from its centre, so angles beyond that are estimated. Calibrate it again with the board nearer the edge of the circle.</source>
      <translation>Das Objektiv wurde nur bis {measured_deg:.0f}° von der Mitte kalibriert; größere Winkel sind geschätzt. Kalibrieren Sie es erneut, mit dem Brett näher am Rand des Bildkreises.</translation>
    </message>
    <message>
      <source>The lens's field of view is not known. Give FOV (the angle across the photo's circle) or LENS_FILE.</source>
      <translation>Der Bildwinkel des Objektivs ist unbekannt. Geben Sie FOV (den Winkel über den Bildkreis) oder LENS_FILE an.</translation>
    </message>
    <message>
      <source>The load by day and night. If you give a night load, this is the load by day.</source>
      <translation>Die Last bei Tag und Nacht. Wenn Sie eine Nachtlast angeben, ist dies die Last am Tag.</translation>
    </message>
    <message>
      <source>The load from sunset to sunrise. If empty, it is the same as by day.</source>
      <translation>Die Last von Sonnenuntergang bis Sonnenaufgang. Wenn leer, ist sie dieselbe wie am Tag.</translation>
    </message>
    <message>
      <source>The load is {day_w:g} W by day and {night_w:g} W at night.</source>
      <translation>Die Last beträgt {day_w:g} W am Tag und {night_w:g} W in der Nacht.</translation>
    </message>
    <message>
      <source>The loads of a day or a year, for each hour or quarter of an hour, or a meter's export. It is used instead of the day and night loads.</source>
      <translation>Die Lasten eines Tages oder Jahres je Stunde oder Viertelstunde, oder der Export eines Zählers. Das Lastprofil ersetzt Tag- und Nachtlast.</translation>
    </message>
    <message>
      <source>The map has no kWh, since they need real weather. Give WEATHER.</source>
      <translation>Die Karte enthält keine kWh, da diese echte Wetterdaten brauchen. Geben Sie WEATHER an.</translation>
    </message>
    <message>
      <source>The margin that stays free at each edge of a roof face, measured along the slope.</source>
      <translation>Der Streifen, der an jeder Kante einer Dachfläche frei bleibt, gemessen in der Dachebene.</translation>
    </message>
    <message>
      <source>The mask covers the photo's whole frame. Crop it to the square around the fisheye circle.</source>
      <translation>Die Maske deckt das ganze Foto ab. Schneiden Sie sie auf das Quadrat um den Bildkreis zu.</translation>
    </message>
    <message>
      <source>The mask is {width} × {height} px, but it must cover the square around the photo's circle.</source>
      <translation>Die Maske hat {width} × {height} px, muss aber das Quadrat um den Bildkreis des Fotos abdecken.</translation>
    </message>
    <message>
      <source>The mask is {width} × {height} px: it must cover the panorama's whole frame.</source>
      <translation>Die Maske hat {width} × {height} px: Sie muss das ganze Panorama abdecken.</translation>
    </message>
    <message>
      <source>The mask looks inverted: it is white where the photo is dark and near the horizon. Make the sky white and the obstacles black.</source>
      <translation>Die Maske scheint invertiert zu sein: Sie ist dort weiß, wo das Foto dunkel und horizontnah ist. Machen Sie den Himmel weiß und die Hindernisse schwarz.</translation>
    </message>
    <message>
      <source>The mask {name} cannot be used. {cause}</source>
      <translation>Die Maske {name} ist nicht verwendbar. {cause}</translation>
    </message>
    <message>
      <source>The mask {name} is black and transparent. Save it on a white background.</source>
      <translation>Die Maske {name} ist schwarz und transparent. Speichern Sie sie mit weißem Hintergrund.</translation>
    </message>
    <message>
      <source>The mask {name} is in colour. Make the sky white and the obstacles black.</source>
      <translation>Die Maske {name} ist farbig. Machen Sie den Himmel weiß und die Hindernisse schwarz.</translation>
    </message>
    <message>
      <source>The mean of its points</source>
      <translation>Mittel seiner Punkte</translation>
    </message>
    <message>
      <source>The model has no quality “{quality}”. Choose one of {known}.</source>
      <translation>Das Modell hat keine Qualitätsstufe „{quality}“. Wählen Sie eine von diesen: {known}.</translation>
    </message>
    <message>
      <source>The model in {folder} is for a later SkyShade. Upgrade SkyShade to use it.</source>
      <translation>Das Modell in {folder} ist für eine neuere SkyShade-Version bestimmt. Aktualisieren Sie SkyShade, um es zu verwenden.</translation>
    </message>
    <message>
      <source>The model may be a raster in any CRS, a folder of tiles or a point cloud. Building footprints with heights will do too. The points can then be used like those from photos: in the Inspector, and for obstacles, batteries, exports and reports.</source>
      <translation>Das Modell kann ein Raster in beliebigem KBS, ein Ordner mit Kacheln oder eine Punktwolke sein. Auch Gebäudegrundrisse mit Höhen genügen. Die Punkte lassen sich dann wie solche aus Fotos verwenden: im Inspektor sowie für Hindernisse, Batterien, Exporte und Berichte.</translation>
    </message>
    <message>
      <source>The month for the style “One month's shade”. 1 is January.</source>
      <translation>Der Monat für den Stil „Verschattung eines Monats“. 1 ist Januar.</translation>
    </message>
    <message>
      <source>The months allowed, such as 5-9 or Nov-Mar. If empty, any month will do, but among pictures that are about equally near, one with the trees in leaf is preferred.</source>
      <translation>Die erlaubten Monate, etwa 5-9 oder Nov-Mar. Wenn leer, ist jeder Monat erlaubt, doch unter etwa gleich nahen Bildern wird eines mit belaubten Bäumen bevorzugt.</translation>
    </message>
    <message>
      <source>The most power that the charger delivers. If empty, there is no limit.</source>
      <translation>Die höchste Leistung, die der Laderegler abgibt. Wenn leer, ist sie unbegrenzt.</translation>
    </message>
    <message>
      <source>The most requests that are sent to each server in a second. If empty, it is 25 for Panoramax and 150 for the others.</source>
      <translation>Die Höchstzahl der Anfragen, die pro Sekunde an jeden Server gehen. Wenn leer, sind es 25 für Panoramax und 150 für die anderen.</translation>
    </message>
    <message>
      <source>The open sky, looking straight up.</source>
      <translation>Der freie Himmel beim Blick senkrecht nach oben.</translation>
    </message>
    <message>
      <source>The outline of roof face {face} crosses itself. Move its corners into order, or draw it again.</source>
      <translation>Der Umriss der Dachfläche {face} überschneidet sich selbst. Bringen Sie die Ecken in die richtige Reihenfolge oder zeichnen Sie ihn neu.</translation>
    </message>
    <message>
      <source>The output folder is the folder of photos. Choose another.</source>
      <translation>Der Ausgabeordner ist der Fotoordner. Wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>The output of Panel layout.</source>
      <translation>Die Ausgabe von „Modulbelegung“.</translation>
    </message>
    <message>
      <source>The output of Roof map.</source>
      <translation>Die Ausgabe von „Dachkarte“.</translation>
    </message>
    <message>
      <source>The output of Summarise by array, for a table of which arrays pass.</source>
      <translation>Die Ausgabe von „Nach Modulfeld zusammenfassen“, für eine Tabelle, die zeigt, welche Modulfelder bestehen.</translation>
    </message>
    <message>
      <source>The output {layer} has unsaved edits. Choose another output.</source>
      <translation>Die Ausgabe {layer} hat ungespeicherte Änderungen. Wählen Sie eine andere Ausgabe.</translation>
    </message>
    <message>
      <source>The output {path} is the input. Choose another name.</source>
      <translation>Die Ausgabe {path} ist die Eingabe. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>The packages could not be installed: {error}</source>
      <translation>Die Pakete konnten nicht installiert werden: {error}</translation>
    </message>
    <message>
      <source>The panel is not on a usable roof face. Move or delete it.</source>
      <translation>Das Modul liegt auf keiner nutzbaren Dachfläche. Verschieben oder löschen Sie es.</translation>
    </message>
    <message>
      <source>The panel overlaps another. Move or delete one.</source>
      <translation>Das Modul überlappt ein anderes. Verschieben oder löschen Sie eines davon.</translation>
    </message>
    <message>
      <source>The panel reaches into the setback, or into an area to keep free. Move it.</source>
      <translation>Das Modul ragt in den Randabstand oder in eine Sperrfläche. Verschieben Sie es.</translation>
    </message>
    <message>
      <source>The panel's length and width, such as 1.722x1.134.</source>
      <translation>Länge und Breite des Moduls, etwa 1.722x1.134.</translation>
    </message>
    <message>
      <source>The panel's rated power.</source>
      <translation>Die Nennleistung des Moduls.</translation>
    </message>
    <message>
      <source>The panorama lacks part of the sky, which is black in this view. For figures, assess the panorama itself.</source>
      <translation>Dem Panorama fehlt ein Teil des Himmels; er ist in dieser Ansicht schwarz. Um Werte zu erhalten, bewerten Sie das Panorama selbst.</translation>
    </message>
    <message>
      <source>The panorama shows nothing above the horizon. Use a whole sphere.</source>
      <translation>Das Panorama zeigt nichts oberhalb des Horizonts. Verwenden Sie ein volles Kugelpanorama.</translation>
    </message>
    <message>
      <source>The panorama's record of how the camera was tilted is damaged, so it is assumed to be level. Use the original, or give CAMERA_PITCH and CAMERA_ROLL.</source>
      <translation>Die Angabe zur Kameraneigung im Panorama ist beschädigt, daher wird es als waagerecht angenommen. Verwenden Sie das Original oder geben Sie CAMERA_PITCH und CAMERA_ROLL an.</translation>
    </message>
    <message>
      <source>The panorama's shape does not match its metadata, so it was cropped or stretched after stitching. Use the original.</source>
      <translation>Das Seitenverhältnis des Panoramas passt nicht zu seinen Metadaten; es wurde also nach dem Zusammensetzen beschnitten oder gestreckt. Verwenden Sie das Original.</translation>
    </message>
    <message>
      <source>The photo could not be processed ({cause}). Save it again as a JPEG, or report this.</source>
      <translation>Das Foto konnte nicht verarbeitet werden ({cause}). Speichern Sie es erneut als JPEG oder melden Sie den Fehler.</translation>
    </message>
    <message>
      <source>The photo could not be used.</source>
      <translation>Das Foto war nicht verwendbar.</translation>
    </message>
    <message>
      <source>The photo does not say whether its compass reading is from true or magnetic north. True north is assumed.</source>
      <translation>Das Foto gibt nicht an, ob sich sein Kompasswert auf geografisch oder magnetisch Nord bezieht. Es wird geografisch Nord angenommen.</translation>
    </message>
    <message>
      <source>The photo has another shape than the lens file's {width_px} × {height_px} pixels. Use uncropped photos, taken in the same camera mode as the calibration's.</source>
      <translation>Das Foto hat ein anderes Seitenverhältnis als die {width_px} × {height_px} Pixel der Objektivdatei. Verwenden Sie unbeschnittene Fotos aus demselben Kameramodus wie bei der Kalibrierung.</translation>
    </message>
    <message>
      <source>The photo has no position, since the GPS track does not cover its time. Check TIMEZONE.</source>
      <translation>Das Foto hat keine Position, da der GPS-Track seine Aufnahmezeit nicht abdeckt. Prüfen Sie TIMEZONE.</translation>
    </message>
    <message>
      <source>The photo has no position. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>Das Foto hat keine Position. Geben Sie sie mit POSITIONS an oder platzieren Sie den Punkt und berechnen Sie neu.</translation>
    </message>
    <message>
      <source>The photo has no time. Type it into the point's field “Taken”.</source>
      <translation>Das Foto hat keine Aufnahmezeit. Tragen Sie sie in das Feld „Aufgenommen“ des Punkts ein.</translation>
    </message>
    <message>
      <source>The photo is from the leafless season, and sky shows through the trees. If they are bare, summer's light is overstated. Put them in leaf with Obstacles and what-if.</source>
      <translation>Das Foto stammt aus der laubfreien Zeit, und durch die Bäume scheint Himmel. Wenn sie kahl sind, wird die Einstrahlung im Sommer überschätzt. Belauben Sie sie mit „Hindernisse und Szenarien“.</translation>
    </message>
    <message>
      <source>The photo is from the leafless season, so trees that sky shows through count as in leaf in {months}. If they are as thin as this all year, assess again with KEEP_BARE.</source>
      <translation>Das Foto stammt aus der laubfreien Zeit. Bäume, durch die der Himmel scheint, gelten daher in diesen Monaten als belaubt: {months}. Wenn sie ganzjährig so licht sind, bewerten Sie erneut mit KEEP_BARE.</translation>
    </message>
    <message>
      <source>The photo is nearly black. Take the cap off the lens, and take it again by daylight.</source>
      <translation>Das Foto ist fast schwarz. Nehmen Sie den Objektivdeckel ab und wiederholen Sie es bei Tageslicht.</translation>
    </message>
    <message>
      <source>The photo is turned by 90° from the calibration's photos, and nothing in it shows which way. Use the camera's original file, or turn the photo back.</source>
      <translation>Das Foto ist gegenüber den Kalibrierfotos um 90° gedreht, und nichts darin verrät, in welche Richtung. Verwenden Sie die Originaldatei der Kamera oder drehen Sie das Foto zurück.</translation>
    </message>
    <message>
      <source>The photo was cropped or turned after it was assessed.</source>
      <translation>Das Foto wurde nach der Bewertung beschnitten oder gedreht.</translation>
    </message>
    <message>
      <source>The photo was taken {distance_km:.0f} km from the position that was given. Check it.</source>
      <translation>Das Foto wurde {distance_km:.0f} km von der angegebenen Position entfernt aufgenommen. Prüfen Sie die Position.</translation>
    </message>
    <message>
      <source>The photo's circle is {share:.0%} as wide as in the calibration. If the zoom has changed, the angles are wrong by as much. Calibrate the lens again.</source>
      <translation>Der Bildkreis des Fotos hat {share:.0%} der Breite aus der Kalibrierung. Wenn sich der Zoom geändert hat, sind die Winkel im selben Maß falsch. Kalibrieren Sie das Objektiv erneut.</translation>
    </message>
    <message>
      <source>The photo's circle is {share:.0%} as wide as in the calibration. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>Der Bildkreis des Fotos hat {share:.0%} der Breite aus der Kalibrierung. Verwenden Sie die Objektivdatei für die Kamera und das Objektiv dieser Aufnahme oder kalibrieren Sie beide.</translation>
    </message>
    <message>
      <source>The photo's circle lies well off the centre that the lens file gives, so SkyShade assumes that the lens has moved. If it has not, check that the lens file is this camera's.</source>
      <translation>Der Bildkreis des Fotos liegt deutlich neben dem Mittelpunkt aus der Objektivdatei, daher nimmt SkyShade an, dass das Objektiv verrutscht ist. Falls nicht, prüfen Sie, ob die Objektivdatei zu dieser Kamera gehört.</translation>
    </message>
    <message>
      <source>The photo's circle lies {share:.0%} of its radius from where the lens file expects it. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>Der Bildkreis des Fotos liegt um {share:.0%} seines Radius neben der Stelle, an der die Objektivdatei ihn erwartet. Verwenden Sie die Objektivdatei für die Kamera und das Objektiv dieser Aufnahme oder kalibrieren Sie beide.</translation>
    </message>
    <message>
      <source>The photo's compass reading is exactly 0, which cameras write when they have none.</source>
      <translation>Der Kompasswert des Fotos ist genau 0; das schreiben Kameras, wenn sie keinen haben.</translation>
    </message>
    <message>
      <source>The photo's compass reading of {heading_deg:g}° is impossible.</source>
      <translation>Der Kompasswert des Fotos von {heading_deg:g}° ist unmöglich.</translation>
    </message>
    <message>
      <source>The photo's direction is unknown, so its shade cannot be worked out.</source>
      <translation>Die Richtung des Fotos ist unbekannt, daher lässt sich seine Verschattung nicht berechnen.</translation>
    </message>
    <message>
      <source>The photo's place on the GPS track is right only if the camera's clock was on local time. Give TIMEZONE to be sure.</source>
      <translation>Die Lage des Fotos auf dem GPS-Track stimmt nur, wenn die Kamerauhr auf Ortszeit stand. Geben Sie zur Sicherheit TIMEZONE an.</translation>
    </message>
    <message>
      <source>The photo's position is 0, 0: location was off. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>Die Position des Fotos ist 0, 0: Die Ortung war ausgeschaltet. Geben Sie die Position mit POSITIONS an oder platzieren Sie den Punkt und berechnen Sie neu.</translation>
    </message>
    <message>
      <source>The photo's position is unknown, so its shade cannot be worked out.</source>
      <translation>Die Position des Fotos ist unbekannt, daher lässt sich seine Verschattung nicht berechnen.</translation>
    </message>
    <message>
      <source>The photo's skyline does not fit the surface model clearly enough to show north.</source>
      <translation>Die Horizontlinie des Fotos passt nicht eindeutig genug zum Oberflächenmodell, um Nord zu bestimmen.</translation>
    </message>
    <message>
      <source>The photos lower the surface model over {cut:.0f} m² and raise it over {raised:.0f} m². Its file is not changed.</source>
      <translation>Die Fotos senken das Oberflächenmodell auf {cut:.0f} m² und erhöhen es auf {raised:.0f} m². Seine Datei bleibt unverändert.</translation>
    </message>
    <message>
      <source>The photos of roof face {face} lie in a line, so the range widens away from that line. Add a photo near the far edge.</source>
      <translation>Die Fotos der Dachfläche {face} liegen auf einer Linie, daher wächst die Spanne mit dem Abstand zu dieser Linie. Ergänzen Sie ein Foto nahe der entfernten Kante.</translation>
    </message>
    <message>
      <source>The photos of roof face {face} show open sky where the roof itself should rise. Check which way the face looks, the photos' north and positions, and the height of the camera.</source>
      <translation>Die Fotos der Dachfläche {face} zeigen freien Himmel, wo das Dach selbst ansteigen müsste. Prüfen Sie die Ausrichtung der Fläche, die Nordrichtung und die Positionen der Fotos sowie die Höhe der Kamera.</translation>
    </message>
    <message>
      <source>The picture has no compass reading.</source>
      <translation>Das Bild hat keinen Kompasswert.</translation>
    </message>
    <message>
      <source>The picture is no longer served (HTTP {status}). Try other dates.</source>
      <translation>Das Bild wird nicht mehr bereitgestellt (HTTP {status}). Versuchen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
      <source>The picture is not a whole panorama that can be read. Try other dates.</source>
      <translation>Das Bild ist kein vollständiges, lesbares Panorama. Versuchen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
      <source>The picture shows no daylit sky. Try other dates.</source>
      <translation>Das Bild zeigt keinen Himmel bei Tageslicht. Versuchen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
      <source>The point belongs to no roof face, so it was not exported. Drag it onto its roof face.</source>
      <translation>Der Punkt gehört zu keiner Dachfläche und wurde daher nicht exportiert. Ziehen Sie ihn auf seine Dachfläche.</translation>
    </message>
    <message>
      <source>The point has neither a position nor an array id.</source>
      <translation>Der Punkt hat weder eine Position noch eine Modulfeld-ID.</translation>
    </message>
    <message>
      <source>The point has no id.</source>
      <translation>Der Punkt hat keine ID.</translation>
    </message>
    <message>
      <source>The point has no position. Place it and recalculate.</source>
      <translation>Der Punkt hat keine Position. Platzieren Sie ihn und berechnen Sie neu.</translation>
    </message>
    <message>
      <source>The point has no stored sky. Assess its photo again.</source>
      <translation>Der Punkt hat keinen gespeicherten Himmel. Bewerten Sie sein Foto erneut.</translation>
    </message>
    <message>
      <source>The point is no longer in the layer, or a filter hides it.</source>
      <translation>Der Punkt ist nicht mehr im Layer, oder ein Filter blendet ihn aus.</translation>
    </message>
    <message>
      <source>The point is not on a roof face.</source>
      <translation>Der Punkt liegt auf keiner Dachfläche.</translation>
    </message>
    <message>
      <source>The point is not on any roof face, so it keeps its own tilt and azimuth. Drag it to where the photo was taken.</source>
      <translation>Der Punkt liegt auf keiner Dachfläche und behält daher seine Neigung und seinen Azimut. Ziehen Sie ihn an den Aufnahmeort des Fotos.</translation>
    </message>
    <message>
      <source>The point is under a tree, so its figures are rough.</source>
      <translation>Der Punkt liegt unter einem Baum, daher sind seine Werte nur grob.</translation>
    </message>
    <message>
      <source>The point keeps the figures that it had.</source>
      <translation>Der Punkt behält seine bisherigen Werte.</translation>
    </message>
    <message>
      <source>The point lies {distance_m:.1f} m outside roof face {face}, and takes its tilt and azimuth. Drag the point to where the photo was taken.</source>
      <translation>Der Punkt liegt {distance_m:.1f} m außerhalb der Dachfläche {face} und übernimmt deren Neigung und Azimut. Ziehen Sie den Punkt an den Aufnahmeort des Fotos.</translation>
    </message>
    <message>
      <source>The point's stored sky is damaged. Assess the photo again.</source>
      <translation>Der gespeicherte Himmel des Punkts ist beschädigt. Bewerten Sie das Foto erneut.</translation>
    </message>
    <message>
      <source>The point's stored sky is from a later SkyShade. Upgrade SkyShade to read it.</source>
      <translation>Der gespeicherte Himmel des Punkts stammt aus einer neueren SkyShade-Version. Aktualisieren Sie SkyShade, um ihn zu lesen.</translation>
    </message>
    <message>
      <source>The points have an id, so choose the arrays' matching field as ARRAY_ID.</source>
      <translation>Die Punkte haben eine ID. Wählen Sie daher das passende Feld der Modulfelder als ARRAY_ID.</translation>
    </message>
    <message>
      <source>The points have no figures. Assess them first.</source>
      <translation>Die Punkte haben keine Werte. Bewerten Sie sie zuerst.</translation>
    </message>
    <message>
      <source>The points keep their attributes, and their position unless a surface model shows a better one. If one of your fields has the name of a result, it gets the suffix _in.</source>
      <translation>Die Punkte behalten ihre Attribute und auch ihre Position, sofern kein Oberflächenmodell eine bessere liefert. Heißt eines Ihrer Felder wie ein Ergebnis, erhält es die Endung _in.</translation>
    </message>
    <message>
      <source>The points keep their earlier weather.</source>
      <translation>Die Punkte behalten ihr bisheriges Wetter.</translation>
    </message>
    <message>
      <source>The points of photos that were taken on the roof faces. Each must lie where its photo was taken.</source>
      <translation>Die Punkte der Fotos, die auf den Dachflächen aufgenommen wurden. Jeder muss am Aufnahmeort seines Fotos liegen.</translation>
    </message>
    <message>
      <source>The position may be {error_m:.0f} m out. Check it on the map.</source>
      <translation>Die Position kann um {error_m:.0f} m abweichen. Prüfen Sie sie in der Karte.</translation>
    </message>
    <message>
      <source>The program that the files are for.</source>
      <translation>Das Programm, für das die Dateien bestimmt sind.</translation>
    </message>
    <message>
      <source>The projection of the views.</source>
      <translation>Die Projektion der Ansichten.</translation>
    </message>
    <message>
      <source>The rated power of the panels, in kilowatts.</source>
      <translation>Die Nennleistung der Module in Kilowatt.</translation>
    </message>
    <message>
      <source>The result can be given as the roof faces of Roof map, Panel layout and the other tools. Use a model with cells of 0.5 m or less if there is one.</source>
      <translation>Das Ergebnis lässt sich in „Dachkarte“, „Modulbelegung“ und den anderen Werkzeugen als Dachflächen angeben. Verwenden Sie möglichst ein Modell mit Zellen von höchstens 0,5 m.</translation>
    </message>
    <message>
      <source>The result for this point was lost. Run the job again.</source>
      <translation>Das Ergebnis für diesen Punkt ging verloren. Starten Sie den Lauf erneut.</translation>
    </message>
    <message>
      <source>The result is the shade in the street, not on the roof. Each point is placed where the camera stood, about 2 m above the road, and shows the day of the picture. It keeps the input's attributes, and gets the distance moved and the picture's credits. A point with no panorama nearby gets a note that says so.</source>
      <translation>Das Ergebnis ist die Verschattung auf der Straße, nicht auf dem Dach. Jeder Punkt liegt am Standort der Kamera, etwa 2 m über der Fahrbahn, und gibt den Tag der Aufnahme wieder. Er behält die Attribute der Eingabe und erhält den Versatz und die Quellenangaben des Bilds. Ein Punkt ohne Panorama in der Nähe erhält einen entsprechenden Hinweis.</translation>
    </message>
    <message>
      <source>The roof faces lie over {widest_km:g} km apart. Map one site at a time.</source>
      <translation>Die Dachflächen liegen mehr als {widest_km:g} km auseinander. Kartieren Sie jeden Standort einzeln.</translation>
    </message>
    <message>
      <source>The run's progress cannot be kept in {path} ({cause}). Make room or delete that file, or set SKYSHADE_CACHE.</source>
      <translation>Der Fortschritt des Laufs lässt sich nicht in {path} speichern ({cause}). Schaffen Sie Platz, löschen Sie diese Datei oder setzen Sie SKYSHADE_CACHE.</translation>
    </message>
    <message>
      <source>The service sent a blank placeholder, not a picture. Try other dates.</source>
      <translation>Der Dienst hat statt eines Bilds einen leeren Platzhalter gesendet. Versuchen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
      <source>The service's picture is damaged. Try other dates.</source>
      <translation>Das Bild des Dienstes ist beschädigt. Versuchen Sie einen anderen Zeitraum.</translation>
    </message>
    <message>
      <source>The shade changes along a line, so INPUT must be points. Make them first, with Points along geometry.</source>
      <translation>Die Verschattung ändert sich entlang einer Linie, daher muss INPUT aus Punkten bestehen. Erzeugen Sie diese zuerst mit „Punkte entlang einer Geometrie“.</translation>
    </message>
    <message>
      <source>The shade comes from assessed points or from a surface model. Rows run along the eave, inside the setback and around the areas to keep free. The sunniest places are filled first, in blocks. For racks on a flat roof or the ground, give their tilt. The shade of one row on the next is counted.</source>
      <translation>Die Verschattung stammt aus bewerteten Punkten oder einem Oberflächenmodell. Die Reihen laufen entlang der Traufe, halten den Randabstand ein und sparen die Sperrflächen aus. Die sonnigsten Plätze werden zuerst belegt, in Blöcken. Geben Sie für eine Aufständerung auf einem Flachdach oder am Boden deren Neigung an. Die gegenseitige Verschattung der Reihen wird berücksichtigt.</translation>
    </message>
    <message>
      <source>The shade was recorded at these spots. The last page explains the terms.</source>
      <translation>An diesen Stellen wurde die Verschattung erfasst. Die letzte Seite erklärt die Begriffe.</translation>
    </message>
    <message>
      <source>The share of a surplus that is stored. About 0.85 for lead-acid.</source>
      <translation>Der Anteil eines Überschusses, der gespeichert wird. Etwa 0,85 bei Blei-Säure.</translation>
    </message>
    <message>
      <source>The share of light that the ground reflects.</source>
      <translation>Der Anteil des Lichts, den der Boden reflektiert.</translation>
    </message>
    <message>
      <source>The share of light that the ground reflects. If empty, each point keeps its own.</source>
      <translation>Der Anteil des Lichts, den der Boden reflektiert. Wenn leer, behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>The share of the capacity at which the load is cut off.</source>
      <translation>Der Anteil der Kapazität, bei dem die Last abgeschaltet wird.</translation>
    </message>
    <message>
      <source>The share of the panel's power that is left after dirt, wires and the charger.</source>
      <translation>Der Anteil der Modulleistung, der nach Verschmutzung, Leitungen und Laderegler bleibt.</translation>
    </message>
    <message>
      <source>The share of the sky that is open, as a level surface sees it.</source>
      <translation>Der freie Anteil des Himmels, wie ihn eine waagerechte Fläche sieht.</translation>
    </message>
    <message>
      <source>The share of the stored energy that reaches the load.</source>
      <translation>Der Anteil der gespeicherten Energie, der die Last erreicht.</translation>
    </message>
    <message>
      <source>The share of the sunlight on a panel that is not lost to shade.</source>
      <translation>Der Anteil des Sonnenlichts auf einem Modul, der nicht durch Verschattung verloren geht.</translation>
    </message>
    <message>
      <source>The size of the pages.</source>
      <translation>Das Seitenformat.</translation>
    </message>
    <message>
      <source>The sky as photographed from this face, and the solar access there</source>
      <translation>Der Himmel, von dieser Dachfläche aus fotografiert, und der Solarzugang dort</translation>
    </message>
    <message>
      <source>The sky at this spot</source>
      <translation>Der Himmel an dieser Stelle</translation>
    </message>
    <message>
      <source>The sky is too dark to tell from obstacles: it looks like night. Take it again by daylight.</source>
      <translation>Der Himmel ist zu dunkel, um ihn von Hindernissen zu unterscheiden: Es scheint Nacht zu sein. Wiederholen Sie das Foto bei Tageslicht.</translation>
    </message>
    <message>
      <source>The sky outline is shown without its photo.</source>
      <translation>Der Umriss des Himmels wird ohne sein Foto gezeigt.</translation>
    </message>
    <message>
      <source>The skyline, and the obstacles that take the most light</source>
      <translation>Die Horizontlinie und die Hindernisse, die am meisten Licht nehmen</translation>
    </message>
    <message>
      <source>The slope of the roof or the panel: 0° is flat, and 90° is upright.</source>
      <translation>Die Schräge des Dachs oder des Moduls: 0° ist flach, 90° ist senkrecht.</translation>
    </message>
    <message>
      <source>The space between neighbouring panels, for the clamps.</source>
      <translation>Der Abstand zwischen benachbarten Modulen, für die Klemmen.</translation>
    </message>
    <message>
      <source>The spot is in or under a tree, so its figures are rough. Take a photo there.</source>
      <translation>Die Stelle liegt in oder unter einem Baum, daher sind ihre Werte nur grob. Machen Sie dort ein Foto.</translation>
    </message>
    <message>
      <source>The sun contradicts the compass readings of this camera's pictures.</source>
      <translation>Die Sonne widerspricht den Kompasswerten in den Bildern dieser Kamera.</translation>
    </message>
    <message>
      <source>The sun in this camera's photos does not fit their times and positions, so it was not used to find north. Check the positions and the camera's date.</source>
      <translation>Die Sonne auf den Fotos dieser Kamera passt nicht zu deren Zeiten und Positionen und wurde deshalb nicht für die Nordrichtung verwendet. Prüfen Sie die Positionen und das Datum der Kamera.</translation>
    </message>
    <message>
      <source>The sun shows that the camera's clock was {hours:g} h out. The time was corrected.</source>
      <translation>Die Sonne zeigt, dass die Kamerauhr um {hours:g} h falsch ging. Die Zeit wurde korrigiert.</translation>
    </message>
    <message>
      <source>The sun shows that this camera's photos are mirrored. SkyShade has allowed for that.</source>
      <translation>Die Sonne zeigt, dass die Fotos dieser Kamera gespiegelt sind. SkyShade hat das berücksichtigt.</translation>
    </message>
    <message>
      <source>The sun stands too high to show north.</source>
      <translation>Die Sonne steht zu hoch, um Nord zu bestimmen.</translation>
    </message>
    <message>
      <source>The sun suggests that this camera's photos are mirrored. Check that any writing in them reads the right way round. If it does not, turn on MIRROR.</source>
      <translation>Die Sonne deutet darauf hin, dass die Fotos dieser Kamera gespiegelt sind. Prüfen Sie, ob Schrift darin seitenrichtig erscheint. Falls nicht, schalten Sie MIRROR ein.</translation>
    </message>
    <message>
      <source>The sunlight could not be worked out for this point.</source>
      <translation>Für diesen Punkt ließ sich die Einstrahlung nicht berechnen.</translation>
    </message>
    <message>
      <source>The surface model ends nearby, so shade may be missing.</source>
      <translation>Das Oberflächenmodell endet in der Nähe, daher kann Verschattung fehlen.</translation>
    </message>
    <message>
      <source>The surface model ends or has a gap near roof face {face}. Only the low end of the range allows for what may stand there. Give a wider model.</source>
      <translation>Nahe der Dachfläche {face} endet das Oberflächenmodell oder hat eine Lücke. Nur die Untergrenze der Spanne berücksichtigt, was dort stehen könnte. Geben Sie ein größeres Modell an.</translation>
    </message>
    <message>
      <source>The surface model ends or has a gap nearby. Buildings or trees there could take {share:.0%} of the light, which only the low end of the range allows for. Give a wider model.</source>
      <translation>In der Nähe endet das Oberflächenmodell oder hat eine Lücke. Gebäude oder Bäume dort könnten {share:.0%} der Einstrahlung nehmen, was nur die Untergrenze der Spanne berücksichtigt. Geben Sie ein größeres Modell an.</translation>
    </message>
    <message>
      <source>The surface model has no height here. Move the point, or give a model that covers it.</source>
      <translation>Das Oberflächenmodell hat hier keine Höhe. Verschieben Sie den Punkt oder geben Sie ein Modell an, das ihn abdeckt.</translation>
    </message>
    <message>
      <source>The surface model has no heights here. Give a model that covers it.</source>
      <translation>Das Oberflächenmodell hat hier keine Höhen. Geben Sie ein Modell an, das diese Stelle abdeckt.</translation>
    </message>
    <message>
      <source>The surface model has no heights on roof face {face}. Give a model that covers it.</source>
      <translation>Das Oberflächenmodell hat auf der Dachfläche {face} keine Höhen. Geben Sie ein Modell an, das sie abdeckt.</translation>
    </message>
    <message>
      <source>The surface model holds no heights, or very few. Check its no-data value, or crop it.</source>
      <translation>Das Oberflächenmodell enthält keine oder nur sehr wenige Höhen. Prüfen Sie seinen Leerwert oder schneiden Sie es zu.</translation>
    </message>
    <message>
      <source>The surface model is rough here, so the point seems to stand on top of a tree. If you meant the roof or the ground beneath, it gets less light than this. Move it, or take a photo.</source>
      <translation>Das Oberflächenmodell ist hier uneben, der Punkt scheint also auf einem Baum zu liegen. Falls Sie das Dach oder den Boden darunter meinten, ist die Einstrahlung dort geringer. Verschieben Sie den Punkt oder machen Sie ein Foto.</translation>
    </message>
    <message>
      <source>The surface model is too coarse to show a roof's details.</source>
      <translation>Das Oberflächenmodell ist zu grob, um Details eines Dachs zu zeigen.</translation>
    </message>
    <message>
      <source>The surface model names no CRS, so it is taken as {name}.</source>
      <translation>Das Oberflächenmodell nennt kein KBS, daher wird {name} angenommen.</translation>
    </message>
    <message>
      <source>The surface model seems to be bare ground, so buildings and trees cast no shade. Give a surface model (DSM), not a terrain model (DTM).</source>
      <translation>Das Oberflächenmodell scheint nur das Gelände zu zeigen, daher werfen Gebäude und Bäume keinen Schatten. Geben Sie ein Oberflächenmodell (DOM) an, kein Geländemodell (DGM).</translation>
    </message>
    <message>
      <source>The surface model seems to lack buildings and trees.</source>
      <translation>Im Oberflächenmodell scheinen Gebäude und Bäume zu fehlen.</translation>
    </message>
    <message>
      <source>The surface model shows no roof face here. The building may be newer than the model, very small, or under trees. Draw its roof faces by hand.</source>
      <translation>Das Oberflächenmodell zeigt hier keine Dachfläche. Vielleicht ist das Gebäude neuer als das Modell, sehr klein oder von Bäumen überdeckt. Zeichnen Sie seine Dachflächen von Hand.</translation>
    </message>
    <message>
      <source>The surface model suggests that the photo was taken {distance_m:.0f} m from this point, at a bearing of {bearing_deg:.0f}°. Check the position that was given.</source>
      <translation>Das Oberflächenmodell deutet darauf hin, dass das Foto {distance_m:.0f} m von diesem Punkt entfernt aufgenommen wurde, in Richtung {bearing_deg:.0f}°. Prüfen Sie die angegebene Position.</translation>
    </message>
    <message>
      <source>The surface model's cells are {cell_m:.1f} m wide, which is too coarse for roofs. Use cells of 1 m or less, or take a photo.</source>
      <translation>Die Zellen des Oberflächenmodells sind {cell_m:.1f} m breit; das ist für Dächer zu grob. Verwenden Sie Zellen von höchstens 1 m oder machen Sie ein Foto.</translation>
    </message>
    <message>
      <source>The surface model's heights are doubtful.</source>
      <translation>Die Höhen des Oberflächenmodells sind zweifelhaft.</translation>
    </message>
    <message>
      <source>The survey had {count} points, and {added} were added. Photos that were left out because you deleted their points: {deleted}.</source>
      <translation>Die Erhebung hatte {count} Punkte, {added} kamen hinzu. Fotos, die weggelassen wurden, weil Sie ihre Punkte gelöscht haben: {deleted}.</translation>
    </message>
    <message>
      <source>The survey has no layer “{layer}”.</source>
      <translation>Die Erhebung hat keinen Layer „{layer}“.</translation>
    </message>
    <message>
      <source>The system has {panels} panels and {kwp:.2f} kWp.</source>
      <translation>Die Anlage hat {panels} Module und {kwp:.2f} kWp.</translation>
    </message>
    <message>
      <source>The tiles of SURFACE lie too far apart. Give those of one region.</source>
      <translation>Die Kacheln von SURFACE liegen zu weit auseinander. Geben Sie nur die einer Region an.</translation>
    </message>
    <message>
      <source>The tilt and azimuth of roof face {face} cannot be read. {problem}</source>
      <translation>Neigung und Azimut der Dachfläche {face} lassen sich nicht lesen. {problem}</translation>
    </message>
    <message>
      <source>The tilt and azimuth that get most light in this shade</source>
      <translation>Neigung und Azimut mit der meisten Einstrahlung bei dieser Verschattung</translation>
    </message>
    <message>
      <source>The tilt, the azimuth and the direction of the photo's top edge may be names of fields or, in QGIS, expressions. A layer from SkyShade's own project for QField and Mergin Maps needs none of them.</source>
      <translation>Für Neigung, Azimut und Richtung der oberen Bildkante können Sie Feldnamen oder, in QGIS, Ausdrücke angeben. Ein Layer aus dem SkyShade-Projekt für QField und Mergin Maps braucht keine dieser Angaben.</translation>
    </message>
    <message>
      <source>The time zone of the hourly figures, such as Asia/Tokyo or +05:30. Daylight saving is never applied. If empty, each point uses its local time zone.</source>
      <translation>Die Zeitzone der Stundenwerte, etwa Asia/Tokyo oder +05:30. Sommerzeit wird nie angewendet. Wenn leer, verwendet jeder Punkt seine örtliche Zeitzone.</translation>
    </message>
    <message>
      <source>The time zone that the camera's clock was set to, if the photos do not say. Write it like Europe/Paris or +05:30.</source>
      <translation>Die Zeitzone, auf die die Kamerauhr eingestellt war, falls die Fotos sie nicht nennen. Schreiben Sie sie wie Europe/Paris oder +05:30.</translation>
    </message>
    <message>
      <source>The times in {name} did not fit the sun, so they were moved by {minutes:+d} minutes.</source>
      <translation>Die Zeiten in {name} passten nicht zum Sonnenstand und wurden daher um {minutes:+d} Minuten verschoben.</translation>
    </message>
    <message>
      <source>The trees were bare. In leaf they will shade more.</source>
      <translation>Die Bäume waren kahl. Belaubt verschatten sie stärker.</translation>
    </message>
    <message>
      <source>The trees were bare. The summer's figures allow for leaves.</source>
      <translation>Die Bäume waren kahl. Die Sommerwerte berücksichtigen das Laub.</translation>
    </message>
    <message>
      <source>The true figure should lie in this range nine times in ten. It allows for errors in measuring the shade, but not for the weather, which differs from year to year.</source>
      <translation>Der tatsächliche Wert sollte in neun von zehn Fällen in dieser Spanne liegen. Sie berücksichtigt Fehler beim Messen der Verschattung, aber nicht das Wetter, das von Jahr zu Jahr schwankt.</translation>
    </message>
    <message>
      <source>The verdict is too close to call: the true value lies between {lo:.1%} and {hi:.1%}. Check north and level in the Inspector, or take the photos again with a levelled camera.</source>
      <translation>Für ein Urteil ist es zu knapp: Der tatsächliche Wert liegt zwischen {lo:.1%} und {hi:.1%}. Prüfen Sie Nord und die Waagerechte im Inspektor oder wiederholen Sie die Fotos mit waagerecht ausgerichteter Kamera.</translation>
    </message>
    <message>
      <source>The view straight up from this spot, worked out from your photos. Obstacles are purple. The yellow lines are the sun's path in each month.</source>
      <translation>Der Blick von dieser Stelle senkrecht nach oben, berechnet aus Ihren Fotos. Hindernisse sind violett. Die gelben Linien sind die Sonnenbahnen der einzelnen Monate.</translation>
    </message>
    <message>
      <source>The view straight up. Obstacles are tinted purple.</source>
      <translation>Der Blick senkrecht nach oben. Hindernisse sind violett eingefärbt.</translation>
    </message>
    <message>
      <source>The weather data is from a place over 100 km away.</source>
      <translation>Die Wetterdaten stammen von einem über 100 km entfernten Ort.</translation>
    </message>
    <message>
      <source>The weather file {name}.</source>
      <translation>Die Wetterdatei {name}.</translation>
    </message>
    <message>
      <source>The weather is a cloudless year, so the figures in kWh stay empty.</source>
      <translation>Die Wetterdaten sind ein wolkenloses Jahr, daher bleiben die Werte in kWh leer.</translation>
    </message>
    <message>
      <source>The weather is a cloudless year.</source>
      <translation>Die Wetterdaten sind ein wolkenloses Jahr.</translation>
    </message>
    <message>
      <source>The what-if was not applied to this point.</source>
      <translation>Das Szenario wurde auf diesen Punkt nicht angewendet.</translation>
    </message>
    <message>
      <source>The yellow lines are the paths of the sun.</source>
      <translation>Die gelben Linien sind die Sonnenbahnen.</translation>
    </message>
    <message>
      <source>The yield is for panels with optimisers or micro-inverters. With a plain string inverter, expect about {kwh} kWh.</source>
      <translation>Der Ertrag gilt für Module mit Leistungsoptimierern oder Mikrowechselrichtern. Mit einem einfachen Stringwechselrichter sind etwa {kwh} kWh zu erwarten.</translation>
    </message>
    <message>
      <source>There is no horizon file in {source}. Choose a .csv, .txt, .hor or .json file, or a folder of them.</source>
      <translation>In {source} gibt es keine Horizontdatei. Wählen Sie eine .csv-, .txt-, .hor- oder .json-Datei oder einen Ordner mit solchen Dateien.</translation>
    </message>
    <message>
      <source>There is no lens file at {path}. Check the path.</source>
      <translation>Unter {path} gibt es keine Objektivdatei. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
      <source>There is no photo in {source}. Choose a folder of JPEG, PNG, TIFF, WebP, JPEG 2000 or HEIC files.</source>
      <translation>In {source} gibt es kein Foto. Wählen Sie einen Ordner mit Dateien im Format JPEG, PNG, TIFF, WebP, JPEG 2000 oder HEIC.</translation>
    </message>
    <message>
      <source>There is no raster or point cloud at {path}. Check the name.</source>
      <translation>Unter {path} gibt es weder ein Raster noch eine Punktwolke. Prüfen Sie den Namen.</translation>
    </message>
    <message>
      <source>There is no verdict until you give a tilt and an azimuth for the array or for each of its points.</source>
      <translation>Ein Urteil gibt es erst, wenn Sie Neigung und Azimut für das Modulfeld oder für jeden seiner Punkte angeben.</translation>
    </message>
    <message>
      <source>These are the first {shown} of {count} points. Select others to see them.</source>
      <translation>Dies sind die ersten {shown} von {count} Punkten. Wählen Sie andere aus, um sie zu sehen.</translation>
    </message>
    <message>
      <source>These cells were typed by hand and are kept: {names}. Empty them to have them calculated again.</source>
      <translation>Diese Zellen wurden von Hand eingetragen und bleiben erhalten: {names}. Leeren Sie sie, damit sie wieder berechnet werden.</translation>
    </message>
    <message>
      <source>These columns of {file} were not used: {titles}.</source>
      <translation>Diese Spalten von {file} wurden nicht verwendet: {titles}.</translation>
    </message>
    <message>
      <source>These figures are a what-if, not what was photographed.</source>
      <translation>Diese Werte gelten für ein Szenario, nicht für den fotografierten Zustand.</translation>
    </message>
    <message>
      <source>These figures are from an earlier calculation, so there is no hourly chart.</source>
      <translation>Diese Werte stammen aus einer früheren Berechnung, daher gibt es kein Stundendiagramm.</translation>
    </message>
    <message>
      <source>These photos are too few or too alike to measure the lens: its horizon is uncertain by more than {limit_deg:g}°. Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Es sind zu wenige oder zu ähnliche Fotos, um das Objektiv zu vermessen: Sein Horizont ist um mehr als {limit_deg:g}° unsicher. Machen Sie 10 bis 20 Fotos mit verschieden gekipptem Brett, auch nahe am Rand des Bildkreises.</translation>
    </message>
    <message>
      <source>These photos do not show the edge of the lens's circle, so its field of view was not measured. A sky photo that shows that edge gets its field of view from it.</source>
      <translation>Diese Fotos zeigen den Rand des Bildkreises nicht, daher wurde der Bildwinkel nicht gemessen. Bei einem Himmelsfoto, das diesen Rand zeigt, wird der Bildwinkel daraus bestimmt.</translation>
    </message>
    <message>
      <source>These rows of {file} name none of the files, and were not used: {rows}.</source>
      <translation>Diese Zeilen von {file} nennen keine der Dateien und wurden nicht verwendet: {rows}.</translation>
    </message>
    <message>
      <source>They are drawn on the map.</source>
      <translation>Sie sind in der Karte eingezeichnet.</translation>
    </message>
    <message>
      <source>They go into the folders photos and masks. The photo's circle fills each square, and a panorama is turned into a view that looks up.</source>
      <translation>Sie kommen in die Ordner photos und masks. Der Bildkreis des Fotos füllt jedes Quadrat, und ein Panorama wird in eine nach oben blickende Ansicht umgewandelt.</translation>
    </message>
    <message>
      <source>They yield {kwh} kWh a year (range: {low:.0f} to {high:.0f}).</source>
      <translation>Sie liefern {kwh} kWh pro Jahr (Spanne: {low:.0f} bis {high:.0f}).</translation>
    </message>
    <message>
      <source>This camera's other photos get the same correction of their compass. Photos nearby that have no north get it from the skyline that they share.</source>
      <translation>Die anderen Fotos dieser Kamera erhalten dieselbe Kompasskorrektur. Nahe Fotos ohne Nordrichtung erhalten sie aus der gemeinsamen Horizontlinie.</translation>
    </message>
    <message>
      <source>This camera's photos fit a field of view of {fov_deg:.0f}° ({projection}) far better than the one that you gave, so {fov_deg:.0f}° was used. Give it as FOV next time, or calibrate the lens.</source>
      <translation>Zu den Fotos dieser Kamera passt ein Bildwinkel von {fov_deg:.0f}° ({projection}) weit besser als der angegebene, daher wurden {fov_deg:.0f}° verwendet. Geben Sie ihn beim nächsten Mal als FOV an oder kalibrieren Sie das Objektiv.</translation>
    </message>
    <message>
      <source>This is a small copy of {photo}, which has its own row. You can delete this one.</source>
      <translation>Dies ist eine kleine Kopie von {photo}, das eine eigene Zeile hat. Sie können die Kopie löschen.</translation>
    </message>
    <message>
      <source>This is a what-if: the figures include changes that are not in the photos.</source>
      <translation>Dies ist ein Szenario: Die Werte enthalten Änderungen, die nicht in den Fotos sind.</translation>
    </message>
    <message>
      <source>This is an unstitched dual fisheye picture. Export it as an equirectangular panorama with the camera's software.</source>
      <translation>Dies ist ein nicht zusammengesetztes Doppel-Fischaugenbild. Exportieren Sie es mit der Software der Kamera als equirektanguläres Panorama.</translation>
    </message>
    <message>
      <source>This is not a 360° panorama. Only equirectangular pictures are converted.</source>
      <translation>Dies ist kein 360°-Panorama. Nur equirektanguläre Bilder werden umgewandelt.</translation>
    </message>
    <message>
      <source>This layout has one panel of {kwp:.2f} kWp</source>
      <translation>Diese Belegung umfasst ein Modul mit {kwp:.2f} kWp</translation>
    </message>
    <message>
      <source>This layout has {panels} panels, {kwp:.2f} kWp in all</source>
      <translation>Diese Belegung umfasst {panels} Module mit insgesamt {kwp:.2f} kWp</translation>
    </message>
    <message>
      <source>This looks like an ordinary photo: it has no fisheye circle and is not a 360° panorama. If it is a fisheye photo, say where its circle is with DISK.</source>
      <translation>Dies scheint ein gewöhnliches Foto zu sein: Es hat keinen Fischaugen-Bildkreis und ist kein 360°-Panorama. Wenn es ein Fischaugenfoto ist, geben Sie die Lage des Bildkreises mit DISK an.</translation>
    </message>
    <message>
      <source>This needs panels with kWh, and so real weather data.</source>
      <translation>Dafür sind Module mit kWh-Werten nötig, also echte Wetterdaten.</translation>
    </message>
    <message>
      <source>This run needs {requests} billable requests, for {pictures} panoramas.</source>
      <translation>Dieser Lauf braucht {requests} kostenpflichtige Anfragen für {pictures} Panoramen.</translation>
    </message>
    <message>
      <source>This spot is not on a roof face.</source>
      <translation>Diese Stelle liegt auf keiner Dachfläche.</translation>
    </message>
    <message>
      <source>Threshold (0 to 1)</source>
      <translation>Schwellenwert (0 bis 1)</translation>
    </message>
    <message>
      <source>Threshold for black and white (0 to 1)</source>
      <translation>Schwellenwert für Schwarzweiß (0 bis 1)</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>Neigung</translation>
    </message>
    <message>
      <source>Tilt (°)</source>
      <translation>Neigung (°)</translation>
    </message>
    <message>
      <source>Tilt / azimuth</source>
      <translation>Neigung / Azimut</translation>
    </message>
    <message>
      <source>Tilt and azimuth from</source>
      <translation>Herkunft von Neigung und Azimut</translation>
    </message>
    <message>
      <source>Tilt and orientation factor</source>
      <translation>Neigungs- und Ausrichtungsfaktor</translation>
    </message>
    <message>
      <source>Tilt of racks (°)</source>
      <translation>Neigung der Aufständerung (°)</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Zeitzone</translation>
    </message>
    <message>
      <source>Tints whatever SkyShade takes for an obstacle</source>
      <translation>Färbt alles ein, was SkyShade für ein Hindernis hält</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>To azimuth</source>
      <translation>Bis Azimut</translation>
    </message>
    <message>
      <source>To check: {count}</source>
      <translation>Zu prüfen: {count}</translation>
    </message>
    <message>
      <source>To check: {number} of {count}</source>
      <translation>Zu prüfen: {number} von {count}</translation>
    </message>
    <message>
      <source>To clear a part of the sky, give both SECTOR_FROM and SECTOR_TO. From 0 to 360 is all round.</source>
      <translation>Um einen Teil des Himmels freizuräumen, geben Sie sowohl SECTOR_FROM als auch SECTOR_TO an. Von 0 bis 360 heißt ringsum.</translation>
    </message>
    <message>
      <source>To elevation</source>
      <translation>Bis Höhenwinkel</translation>
    </message>
    <message>
      <source>To get kWh, choose a weather file or go online</source>
      <translation>Für kWh wählen Sie eine Wetterdatei oder gehen Sie online</translation>
    </message>
    <message>
      <source>To get monthly figures, set north in the Inspector, or give HEADING in Recalculate.</source>
      <translation>Um Monatswerte zu erhalten, setzen Sie Nord im Inspektor oder geben Sie HEADING in „Neu berechnen“ an.</translation>
    </message>
    <message>
      <source>To pass: {rule}. A pass is not an approval by any incentive programme.</source>
      <translation>Zu erfüllen: {rule}. Das Urteil „Erfüllt“ ist keine Anerkennung durch ein Förderprogramm.</translation>
    </message>
    <message>
      <source>Too small or too shaded</source>
      <translation>Zu klein oder zu stark verschattet</translation>
    </message>
    <message>
      <source>Top edge: {heading_deg:.0f}°</source>
      <translation>Obere Bildkante: {heading_deg:.0f}°</translation>
    </message>
    <message>
      <source>Total solar resource fraction</source>
      <translation>Anteil am gesamten Solarpotenzial</translation>
    </message>
    <message>
      <source>Total solar resource fraction, mean</source>
      <translation>Anteil am gesamten Solarpotenzial, Mittel</translation>
    </message>
    <message>
      <source>Total solar resource fraction, worst</source>
      <translation>Anteil am gesamten Solarpotenzial, Minimum</translation>
    </message>
    <message>
      <source>Total solar resource fraction: the light that a spot gets, as a share of what an unshaded panel at the ideal angle would get. It counts direction as well as shade.</source>
      <translation>Anteil am gesamten Solarpotenzial: das Licht, das eine Stelle erhält, im Verhältnis zu dem, was ein unverschattetes Modul im idealen Winkel erhielte. Er erfasst Ausrichtung und Verschattung.</translation>
    </message>
    <message>
      <source>Towards the equator (east is -90), as in PVsyst</source>
      <translation>Zum Äquator (Ost ist -90), wie in PVsyst</translation>
    </message>
    <message>
      <source>Trace the roof's faces on the map</source>
      <translation>Dachflächen in der Karte zeichnen</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Baum</translation>
    </message>
    <message>
      <source>Tree heights (canopy model)</source>
      <translation>Baumhöhen (Kronenhöhenmodell)</translation>
    </message>
    <message>
      <source>Trees that sky shows through count as solid during the months in leaf.</source>
      <translation>Bäume, durch die der Himmel scheint, gelten in den Monaten mit Laub als undurchsichtig.</translation>
    </message>
    <message>
      <source>Tries another tilt and azimuth. Nothing is saved.</source>
      <translation>Probiert eine andere Neigung und einen anderen Azimut aus. Nichts wird gespeichert.</translation>
    </message>
    <message>
      <source>Try the sample survey…</source>
      <translation>Beispielerhebung ausprobieren…</translation>
    </message>
    <message>
      <source>Trying the packages inside QGIS…</source>
      <translation>Die Pakete werden in QGIS geprüft…</translation>
    </message>
    <message>
      <source>Turning {name} into a raster. This is done only once.</source>
      <translation>{name} wird in ein Raster umgewandelt. Das geschieht nur einmal.</translation>
    </message>
    <message>
      <source>Turns 360° panoramas into fisheye views that look straight up and keep their geotag.</source>
      <translation>Wandelt 360°-Panoramen in senkrecht nach oben blickende Fischaugenansichten um, die ihr Geotag behalten.</translation>
    </message>
    <message>
      <source>Turns a folder of geotagged fisheye photos or 360° panoramas into points with solar access, yield, monthly shading and sky view factor.</source>
      <translation>Macht aus einem Ordner mit geogetaggten Fischaugenfotos oder 360°-Panoramen Punkte mit Solarzugang, Ertrag, monatlicher Verschattung und Himmelssichtfaktor.</translation>
    </message>
    <message>
      <source>Turns horizon files from SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which can then be used like those from photos.</source>
      <translation>Macht aus Horizontdateien von SunEye, PVGIS, PVsyst oder PV*SOL bewertete Punkte, die sich dann wie solche aus Fotos verwenden lassen.</translation>
    </message>
    <message>
      <source>Two outputs have the same name, {path}. Give each its own.</source>
      <translation>Zwei Ausgaben haben denselben Namen, {path}. Geben Sie jeder einen eigenen.</translation>
    </message>
    <message>
      <source>Type the face's pitch first: degrees such as 30, or 6/12.</source>
      <translation>Geben Sie zuerst die Dachneigung ein: in Grad, etwa 30, oder als 6/12.</translation>
    </message>
    <message>
      <source>Type the height in metres, such as 1.2.</source>
      <translation>Geben Sie die Höhe in Metern ein, etwa 1.2.</translation>
    </message>
    <message>
      <source>Type the pitch, then trace each face on an aerial photo or a base map. Click both ends of its eave (the low edge), and then its ridge.</source>
      <translation>Geben Sie die Dachneigung ein und zeichnen Sie dann jede Dachfläche auf einem Luftbild oder einer Hintergrundkarte nach. Klicken Sie auf beide Enden der Traufe (der unteren Kante) und dann auf den First.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>US Letter</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Offen</translation>
    </message>
    <message>
      <source>Undecided: the survey cannot tell whether the array passes.</source>
      <translation>Offen: Die Erhebung lässt nicht erkennen, ob das Modulfeld besteht.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Unit of the surface model's heights</source>
      <translation>Höheneinheit des Oberflächenmodells</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <source>Unknown (see the note)</source>
      <translation>Unbekannt (siehe Hinweis)</translation>
    </message>
    <message>
      <source>Unseen sky</source>
      <translation>Nicht erfasster Himmel</translation>
    </message>
    <message>
      <source>Usable area</source>
      <translation>Nutzbare Fläche</translation>
    </message>
    <message>
      <source>Uses the camera's own compass. If north then looks wrong, turn it by 90°.</source>
      <translation>Verwendet den Kompass der Kamera. Wenn Nord dann falsch aussieht, drehen Sie es um 90°.</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Urteil</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <source>W</source>
      <translation>W</translation>
    </message>
    <message>
      <source>Warning (see the note)</source>
      <translation>Warnung (siehe Hinweis)</translation>
    </message>
    <message>
      <source>We recommend one panel of {kwp:.2f} kWp</source>
      <translation>Wir empfehlen ein Modul mit {kwp:.2f} kWp</translation>
    </message>
    <message>
      <source>We recommend {panels} panels, {kwp:.2f} kWp in all</source>
      <translation>Wir empfehlen {panels} Module mit insgesamt {kwp:.2f} kWp</translation>
    </message>
    <message>
      <source>Weather</source>
      <translation>Wetterdaten</translation>
    </message>
    <message>
      <source>Weather file</source>
      <translation>Wetterdatei</translation>
    </message>
    <message>
      <source>What an array must reach to pass.</source>
      <translation>Was ein Modulfeld erreichen muss, um zu bestehen.</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>Szenario</translation>
    </message>
    <message>
      <source>What if a tree were felled?</source>
      <translation>Was, wenn ein Baum gefällt würde?</translation>
    </message>
    <message>
      <source>What if: bare trees are in leaf</source>
      <translation>Szenario: kahle Bäume sind belaubt</translation>
    </message>
    <message>
      <source>What if: clear down to elevation (°)</source>
      <translation>Szenario: freiräumen bis hinab zum Höhenwinkel (°)</translation>
    </message>
    <message>
      <source>What if: clear from azimuth (°)</source>
      <translation>Szenario: freiräumen ab Azimut (°)</translation>
    </message>
    <message>
      <source>What if: clear to azimuth (°)</source>
      <translation>Szenario: freiräumen bis Azimut (°)</translation>
    </message>
    <message>
      <source>What if: height of the points (m)</source>
      <translation>Szenario: Höhe der Punkte (m)</translation>
    </message>
    <message>
      <source>What if: height of the polygons (m)</source>
      <translation>Szenario: Höhe der Polygone (m)</translation>
    </message>
    <message>
      <source>What if: planned buildings and trees</source>
      <translation>Szenario: geplante Gebäude und Bäume</translation>
    </message>
    <message>
      <source>What if: trees and buildings to remove</source>
      <translation>Szenario: zu entfernende Bäume und Gebäude</translation>
    </message>
    <message>
      <source>What if: underside of the polygons (m)</source>
      <translation>Szenario: Unterkante der Polygone (m)</translation>
    </message>
    <message>
      <source>What if: {change}.</source>
      <translation>Szenario: {change}.</translation>
    </message>
    <message>
      <source>What looks like the sun is {gap_deg:.0f}° too high for the photo's time. Check the camera's clock and FOV.</source>
      <translation>Was wie die Sonne aussieht, steht für die Aufnahmezeit um {gap_deg:.0f}° zu hoch. Prüfen Sie die Kamerauhr und FOV.</translation>
    </message>
    <message>
      <source>What looks like the sun is {gap_deg:.0f}° too low for the photo's time. Check the camera's clock and FOV.</source>
      <translation>Was wie die Sonne aussieht, steht für die Aufnahmezeit um {gap_deg:.0f}° zu tief. Prüfen Sie die Kamerauhr und FOV.</translation>
    </message>
    <message>
      <source>What must reach the threshold.</source>
      <translation>Was den Schwellenwert erreichen muss.</translation>
    </message>
    <message>
      <source>What the map shows.</source>
      <translation>Was die Karte zeigt.</translation>
    </message>
    <message>
      <source>When a camera points up, its compass reading can be out by 90° or 180°. Set north for one photo in the Inspector, which can then correct the others.</source>
      <translation>Zeigt eine Kamera nach oben, kann ihr Kompasswert um 90° oder 180° abweichen. Setzen Sie Nord für ein Foto im Inspektor; er kann dann die anderen korrigieren.</translation>
    </message>
    <message>
      <source>When the light is lost</source>
      <translation>Wann die Einstrahlung verloren geht</translation>
    </message>
    <message>
      <source>Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is PVGIS, or the cloudless year when SkyShade is set to work offline.</source>
      <translation>Wo PVGIS keine Daten hat, wird NASA POWER verwendet. Wenn Sie nichts wählen, gilt PVGIS, im Offline-Betrieb von SkyShade das wolkenlose Jahr.</translation>
    </message>
    <message>
      <source>Where a photo would help</source>
      <translation>Wo ein Foto helfen würde</translation>
    </message>
    <message>
      <source>Where one more photo helps most</source>
      <translation>Wo ein weiteres Foto am meisten hilft</translation>
    </message>
    <message>
      <source>Where that part ends, going clockwise: 350 to 10 crosses north. Give a number, or the name of a field.</source>
      <translation>Wo dieser Teil endet, im Uhrzeigersinn: 350 bis 10 kreuzt Nord. Geben Sie eine Zahl oder einen Feldnamen an.</translation>
    </message>
    <message>
      <source>Where the part of the sky to be cleared starts, clockwise from true north. Give a number, or the name of a field.</source>
      <translation>Wo der freizuräumende Teil des Himmels beginnt, im Uhrzeigersinn ab geografisch Nord. Geben Sie eine Zahl oder einen Feldnamen an.</translation>
    </message>
    <message>
      <source>Where to look for photos that have been moved.</source>
      <translation>Wo verschobene Fotos gesucht werden.</translation>
    </message>
    <message>
      <source>Where to look for the photos, if they are not beside the project or the layer.</source>
      <translation>Wo die Fotos gesucht werden, wenn sie nicht beim Projekt oder beim Layer liegen.</translation>
    </message>
    <message>
      <source>Whichever holds more</source>
      <translation>Was mehr Module fasst</translation>
    </message>
    <message>
      <source>Why unmatched</source>
      <translation>Warum nicht zugeordnet</translation>
    </message>
    <message>
      <source>Width of the range</source>
      <translation>Breite der Spanne</translation>
    </message>
    <message>
      <source>Width of the views (px)</source>
      <translation>Breite der Ansichten (px)</translation>
    </message>
    <message>
      <source>Will be created beside the photos</source>
      <translation>Wird bei den Fotos angelegt</translation>
    </message>
    <message>
      <source>With a surface model and no roof faces, the whole model is mapped. Each cell then has its own slope, unless you give a tilt and azimuth. If you cancel a large map, run it again and it carries on.</source>
      <translation>Mit einem Oberflächenmodell und ohne Dachflächen wird das ganze Modell kartiert. Jede Zelle hat dann ihre eigene Neigung, sofern Sie nicht Neigung und Azimut angeben. Wenn Sie eine große Karte abbrechen, starten Sie den Lauf erneut; er wird dann fortgesetzt.</translation>
    </message>
    <message>
      <source>With both photos and a surface model, grown or felled trees and new buildings come from the photos, and street panoramas count too. The band dsm_gap shows where the model is out of date.</source>
      <translation>Mit Fotos und einem Oberflächenmodell zugleich kommen gewachsene oder gefällte Bäume und neue Gebäude aus den Fotos; auch Straßenpanoramen zählen. Der Kanal dsm_gap zeigt, wo das Modell veraltet ist.</translation>
    </message>
    <message>
      <source>Without them, the system would make about {kwh} kWh a year ({low} to {high}).</source>
      <translation>Ohne sie würde die Anlage etwa {kwh} kWh pro Jahr liefern ({low} bis {high}).</translation>
    </message>
    <message>
      <source>Without this tree, these panels would make up to {gain} kWh more a year: {felled} instead of {today} kWh. The gain is less if something else stands behind the tree.</source>
      <translation>Ohne diesen Baum würden diese Module bis zu {gain} kWh mehr pro Jahr erzeugen: {felled} statt {today} kWh. Der Mehrertrag ist geringer, wenn hinter dem Baum etwas anderes steht.</translation>
    </message>
    <message>
      <source>Without weather data, the shade is worked out for a cloudless year, with no kWh.</source>
      <translation>Ohne Wetterdaten wird die Verschattung für ein wolkenloses Jahr berechnet, ohne kWh.</translation>
    </message>
    <message>
      <source>Work offline</source>
      <translation>Offline arbeiten</translation>
    </message>
    <message>
      <source>Worst TSRF</source>
      <translation>TSRF, Minimum</translation>
    </message>
    <message>
      <source>Worst month</source>
      <translation>Schlechtester Monat</translation>
    </message>
    <message>
      <source>Worst months</source>
      <translation>Schlechteste Monate</translation>
    </message>
    <message>
      <source>Worst point</source>
      <translation>Schlechtester Punkt</translation>
    </message>
    <message>
      <source>Worst solar access</source>
      <translation>Solarzugang, Minimum</translation>
    </message>
    <message>
      <source>Write the PDF for your client</source>
      <translation>PDF für Ihren Kunden erstellen</translation>
    </message>
    <message>
      <source>Write the report</source>
      <translation>Bericht erstellen</translation>
    </message>
    <message>
      <source>Writes a PDF for the client: the roof map with the panels, the system's yield, a conclusion, and a page for each roof face and each point.</source>
      <translation>Schreibt ein PDF für den Kunden: die Dachkarte mit den Modulen, den Ertrag der Anlage, ein Fazit und eine Seite je Dachfläche und je Punkt.</translation>
    </message>
    <message>
      <source>Writes a project for QField or Mergin Maps, with a form for each photo of the sky.</source>
      <translation>Schreibt ein Projekt für QField oder Mergin Maps, mit einem Formular für jedes Himmelsfoto.</translation>
    </message>
    <message>
      <source>Writes a square photo and its mask for each point that was corrected in the Inspector. Use them to train a sky detection model of your own.</source>
      <translation>Schreibt für jeden im Inspektor korrigierten Punkt ein quadratisches Foto und dessen Maske. Damit können Sie ein eigenes Modell zur Himmelserkennung trainieren.</translation>
    </message>
    <message>
      <source>Writes each face's shading for PVsyst, PV*SOL, HelioScope, SAM and PVGIS.</source>
      <translation>Schreibt die Verschattung jeder Dachfläche für PVsyst, PV*SOL, HelioScope, SAM und PVGIS.</translation>
    </message>
    <message>
      <source>Writes horizon files for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), shading tables for SAM, and hourly irradiance.</source>
      <translation>Schreibt Horizontdateien für PVGIS, PVsyst, PV*SOL und HelioScope (als SunEye-Datei), Verschattungstabellen für SAM und die stündliche Bestrahlungsstärke.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Jahr</translation>
    </message>
    <message>
      <source>Yield</source>
      <translation>Ertrag</translation>
    </message>
    <message>
      <source>Yield lost a year</source>
      <translation>Ertragsverlust pro Jahr</translation>
    </message>
    <message>
      <source>Yield of the building</source>
      <translation>Ertrag des Gebäudes</translation>
    </message>
    <message>
      <source>Yield without optimisers</source>
      <translation>Ertrag ohne Leistungsoptimierer</translation>
    </message>
    <message>
      <source>Yield, April</source>
      <translation>Ertrag, April</translation>
    </message>
    <message>
      <source>Yield, August</source>
      <translation>Ertrag, August</translation>
    </message>
    <message>
      <source>Yield, December</source>
      <translation>Ertrag, Dezember</translation>
    </message>
    <message>
      <source>Yield, February</source>
      <translation>Ertrag, Februar</translation>
    </message>
    <message>
      <source>Yield, January</source>
      <translation>Ertrag, Januar</translation>
    </message>
    <message>
      <source>Yield, July</source>
      <translation>Ertrag, Juli</translation>
    </message>
    <message>
      <source>Yield, June</source>
      <translation>Ertrag, Juni</translation>
    </message>
    <message>
      <source>Yield, March</source>
      <translation>Ertrag, März</translation>
    </message>
    <message>
      <source>Yield, May</source>
      <translation>Ertrag, Mai</translation>
    </message>
    <message>
      <source>Yield, November</source>
      <translation>Ertrag, November</translation>
    </message>
    <message>
      <source>Yield, October</source>
      <translation>Ertrag, Oktober</translation>
    </message>
    <message>
      <source>Yield, September</source>
      <translation>Ertrag, September</translation>
    </message>
    <message>
      <source>Yield, high end</source>
      <translation>Ertrag, Obergrenze</translation>
    </message>
    <message>
      <source>Yield, low end</source>
      <translation>Ertrag, Untergrenze</translation>
    </message>
    <message>
      <source>Yields need real weather: choose WEATHER or give WEATHER_FILE.</source>
      <translation>Erträge brauchen echte Wetterdaten: Wählen Sie WEATHER oder geben Sie WEATHER_FILE an.</translation>
    </message>
    <message>
      <source>You are not allowed to read the file. Check its permissions.</source>
      <translation>Sie dürfen die Datei nicht lesen. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
      <source>You can also ask what if: remove a tree or building that you have drawn on the map, clear a part of the sky, put bare trees in leaf, or add planned buildings and trees. The changed points become a new layer that shows what each one gains, and the wedges then show the obstacles that are left. The input is never changed.</source>
      <translation>Sie können auch Szenarien durchspielen: einen Baum oder ein Gebäude entfernen, das Sie in der Karte eingezeichnet haben, einen Teil des Himmels freiräumen, kahle Bäume belauben oder geplante Gebäude und Bäume hinzufügen. Die geänderten Punkte bilden einen neuen Layer, der den Gewinn jedes Punkts zeigt, und die Sektoren zeigen dann die verbleibenden Hindernisse. Die Eingabe wird nie verändert.</translation>
    </message>
    <message>
      <source>Your corrections are taken back. Click Save to keep it so, or Undo.</source>
      <translation>Ihre Korrekturen sind zurückgenommen. Klicken Sie auf „Speichern“, um es dabei zu belassen, oder auf „Rückgängig“.</translation>
    </message>
    <message>
      <source>Your corrections at {count} of the points stay in the input, but are not in the output. To keep them, use Recalculate instead.</source>
      <translation>Ihre Korrekturen an {count} der Punkte bleiben in der Eingabe, fehlen aber in der Ausgabe. Um sie zu behalten, verwenden Sie stattdessen „Neu berechnen“.</translation>
    </message>
    <message>
      <source>Your name or company.</source>
      <translation>Ihr Name oder Ihre Firma.</translation>
    </message>
    <message>
      <source>Your own masks, used instead of SkyShade's sky detection. Each is a PNG that is white for sky, with the same name and subfolder as its photo.</source>
      <translation>Ihre eigenen Masken anstelle der Himmelserkennung von SkyShade. Jede ist ein PNG, in dem der Himmel weiß ist, mit demselben Namen und Unterordner wie ihr Foto.</translation>
    </message>
    <message>
      <source>Your own words, under the conclusion.</source>
      <translation>Ihr eigener Text, unter dem Fazit.</translation>
    </message>
    <message>
      <source>Zoom in past 1:{scale} for the bars</source>
      <translation>Für die Balken näher als 1:{scale} heranzoomen</translation>
    </message>
    <message>
      <source>a YAML file needs the Python package PyYAML, which is missing</source>
      <translation>eine YAML-Datei braucht das Python-Paket PyYAML, und es fehlt</translation>
    </message>
    <message>
      <source>all around</source>
      <translation>ringsum</translation>
    </message>
    <message>
      <source>all year</source>
      <translation>ganzjährig</translation>
    </message>
    <message>
      <source>azimuth and height; south is 0 and east is -90 in both hemispheres</source>
      <translation>Azimut und Höhe; auf beiden Erdhalbkugeln ist Süd 0 und Ost -90</translation>
    </message>
    <message>
      <source>cleared from {from_deg:g}° to {to_deg:g}° down to {lower_to_deg:g}°</source>
      <translation>freigeräumt von {from_deg:g}° bis {to_deg:g}°, bis hinab auf {lower_to_deg:g}°</translation>
    </message>
    <message>
      <source>compass azimuths from true north; east is 90</source>
      <translation>Kompassazimute ab geografisch Nord; Ost ist 90</translation>
    </message>
    <message>
      <source>corrected by hand</source>
      <translation>von Hand korrigiert</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>d. MMMM yyyy</translation>
    </message>
    <message>
      <source>hatched: outside the photo</source>
      <translation>schraffiert: außerhalb des Fotos</translation>
    </message>
    <message>
      <source>heights at steps of one degree, clockwise from north</source>
      <translation>Höhen in Schritten von einem Grad, im Uhrzeigersinn ab Nord</translation>
    </message>
    <message>
      <source>it has no hours</source>
      <translation>die Datei enthält keine Stundenwerte</translation>
    </message>
    <message>
      <source>it has {count} lines of numbers where OCamCalib writes 5</source>
      <translation>sie hat {count} Zahlenzeilen, OCamCalib schreibt aber 5</translation>
    </message>
    <message>
      <source>it holds no calibration in a known format</source>
      <translation>sie enthält keine Kalibrierung in einem bekannten Format</translation>
    </message>
    <message>
      <source>it holds one of OpenCV's other camera models, not that of cv2.fisheye</source>
      <translation>sie enthält ein anderes Kameramodell von OpenCV als das von cv2.fisheye</translation>
    </message>
    <message>
      <source>it is busy, HTTP {status}</source>
      <translation>der Dienst ist überlastet, HTTP {status}</translation>
    </message>
    <message>
      <source>it is over {megabytes} MB, far more than a calibration</source>
      <translation>sie ist größer als {megabytes} MB, weit mehr als eine Kalibrierung</translation>
    </message>
    <message>
      <source>it sent something other than a list of pictures</source>
      <translation>die Antwort war keine Liste von Bildern</translation>
    </message>
    <message>
      <source>it sent something other than a picture's description</source>
      <translation>die Antwort war keine Beschreibung eines Bildes</translation>
    </message>
    <message>
      <source>it sent something other than a whole picture</source>
      <translation>die Antwort war kein vollständiges Bild</translation>
    </message>
    <message>
      <source>its JSON is broken on line {line} ({cause})</source>
      <translation>ihr JSON ist in Zeile {line} fehlerhaft ({cause})</translation>
    </message>
    <message>
      <source>its XML is broken ({cause})</source>
      <translation>ihr XML ist fehlerhaft ({cause})</translation>
    </message>
    <message>
      <source>its address is not a web address</source>
      <translation>die Adresse ist keine Webadresse</translation>
    </message>
    <message>
      <source>its address is not https, so others could read the key</source>
      <translation>die Adresse nutzt kein https, sodass andere den Schlüssel lesen könnten</translation>
    </message>
    <message>
      <source>its affine terms are far from those of any camera</source>
      <translation>ihre affinen Terme passen zu keiner Kamera</translation>
    </message>
    <message>
      <source>its camera matrix is not of the form [fx s cx; 0 fy cy; 0 0 1]</source>
      <translation>ihre Kameramatrix hat nicht die Form [fx s cx; 0 fy cy; 0 0 1]</translation>
    </message>
    <message>
      <source>its centre lies outside its image</source>
      <translation>ihr Mittelpunkt liegt außerhalb des Bildes</translation>
    </message>
    <message>
      <source>its format version, {version:g}, needs a newer SkyShade</source>
      <translation>ihre Formatversion {version:g} braucht ein neueres SkyShade</translation>
    </message>
    <message>
      <source>its quota is used up</source>
      <translation>das Kontingent ist aufgebraucht</translation>
    </message>
    <message>
      <source>its rate limit is reached</source>
      <translation>die zulässige Anfragerate ist erreicht</translation>
    </message>
    <message>
      <source>its rim has no radius</source>
      <translation>ihr Bildkreis hat keinen Radius</translation>
    </message>
    <message>
      <source>kWh need weather data</source>
      <translation>Für kWh sind Wetterdaten nötig</translation>
    </message>
    <message>
      <source>kWh per kWp</source>
      <translation>kWh je kWp</translation>
    </message>
    <message>
      <source>kWh per kWp lost a year</source>
      <translation>Jahresverlust in kWh je kWp</translation>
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
      <translation>waagerecht</translation>
    </message>
    <message>
      <source>levelling</source>
      <translation>Horizontierung</translation>
    </message>
    <message>
      <source>line {line} is not valid YAML ({cause})</source>
      <translation>Zeile {line} ist kein gültiges YAML ({cause})</translation>
    </message>
    <message>
      <source>mean TSRF</source>
      <translation>mittlerer TSRF</translation>
    </message>
    <message>
      <source>mean W/m2 on the plane in the hour that starts at each time, with shade and (open_) without; dc is W per kWp after reflection and heat alone</source>
      <translation>mittlere W/m2 auf dem Modul in der Stunde, die zur jeweiligen Zeit beginnt, mit Schatten und (open_) ohne; dc ist W je kWp, nur nach Reflexions- und Wärmeverlusten</translation>
    </message>
    <message>
      <source>mean access</source>
      <translation>mittlerer Solarzugang</translation>
    </message>
    <message>
      <source>no reply from {host}</source>
      <translation>keine Antwort von {host}</translation>
    </message>
    <message>
      <source>north</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>north as given</source>
      <translation>Nord wie angegeben</translation>
    </message>
    <message>
      <source>north from a photo nearby</source>
      <translation>Nord aus einem nahen Foto</translation>
    </message>
    <message>
      <source>north from the camera</source>
      <translation>Nord von der Kamera</translation>
    </message>
    <message>
      <source>north from the camera's compass</source>
      <translation>Nord vom Kompass der Kamera</translation>
    </message>
    <message>
      <source>north from the street service</source>
      <translation>Nord vom Straßenbilddienst</translation>
    </message>
    <message>
      <source>north from the sun</source>
      <translation>Nord aus der Sonne</translation>
    </message>
    <message>
      <source>north from the sun's glow</source>
      <translation>Nord aus dem Lichthof der Sonne</translation>
    </message>
    <message>
      <source>north from the surface model</source>
      <translation>Nord aus dem Oberflächenmodell</translation>
    </message>
    <message>
      <source>not measured</source>
      <translation>nicht gemessen</translation>
    </message>
    <message>
      <source>outside the circle</source>
      <translation>außerhalb des Bildkreises</translation>
    </message>
    <message>
      <source>percent of beam lost, for hourly weather; azimuths across (north 0, east 90) and altitudes down. Enable this table or the other, not both</source>
      <translation>Verlust an Direktstrahlung in Prozent, für stündliche Wetterdaten; Azimute quer (Nord 0, Ost 90) und Sonnenhöhen abwärts. Aktivieren Sie diese Tabelle oder die andere, nicht beide</translation>
    </message>
    <message>
      <source>percent of beam lost; rows from January, columns from the hour that starts at midnight, UTC{offset}, which must be the zone of SAM's weather file</source>
      <translation>Verlust an Direktstrahlung in Prozent; Zeilen ab Januar, Spalten ab der Stunde, die um Mitternacht beginnt, in UTC{offset}. Das muss die Zeitzone der Wetterdatei in SAM sein</translation>
    </message>
    <message>
      <source>percent of sky diffuse light lost, to go with either table</source>
      <translation>Verlust an diffuser Himmelsstrahlung in Prozent, passend zu jeder der beiden Tabellen</translation>
    </message>
    <message>
      <source>pip downloads the missing packages into {folder}, where they take up to 600 MB. QGIS's own packages stay as they are.</source>
      <translation>pip lädt die fehlenden Pakete nach {folder}, wo sie bis zu 600 MB belegen. Die QGIS-eigenen Pakete bleiben unverändert.</translation>
    </message>
    <message>
      <source>pip failed, and nothing was changed. The log gives the cause: most often the connection, the proxy in QGIS's options, or a full disk.</source>
      <translation>pip ist fehlgeschlagen; nichts wurde geändert. Das Protokoll nennt die Ursache: meist die Verbindung, der Proxy in den QGIS-Optionen oder ein voller Datenträger.</translation>
    </message>
    <message>
      <source>planned shapes added, seen from {eye_m:g} m above the ground</source>
      <translation>geplante Objekte hinzugefügt, aus {eye_m:g} m Höhe über dem Boden gesehen</translation>
    </message>
    <message>
      <source>shapes on the map removed</source>
      <translation>Objekte in der Karte entfernt</translation>
    </message>
    <message>
      <source>shapes on the map removed, seen from {eye_m:g} m above the ground</source>
      <translation>Objekte in der Karte entfernt, aus {eye_m:g} m Höhe über dem Boden gesehen</translation>
    </message>
    <message>
      <source>solar access and TSRF are averages of its photos</source>
      <translation>Solarzugang und TSRF sind Mittelwerte ihrer Fotos</translation>
    </message>
    <message>
      <source>solar access and TSRF are averages over the whole face</source>
      <translation>Solarzugang und TSRF sind Mittelwerte der ganzen Fläche</translation>
    </message>
    <message>
      <source>taken {date}</source>
      <translation>aufgenommen {date}</translation>
    </message>
    <message>
      <source>the direct polynomial has {found} of its {count:g} terms</source>
      <translation>das direkte Polynom hat {found} seiner {count:g} Terme</translation>
    </message>
    <message>
      <source>the model is neither {one} nor {other}</source>
      <translation>das Modell ist weder {one} noch {other}</translation>
    </message>
    <message>
      <source>the polynomial does not describe a lens</source>
      <translation>das Polynom beschreibt kein Objektiv</translation>
    </message>
    <message>
      <source>tilt {tilt:.0f}°, facing {azimuth:.0f}° ({direction})</source>
      <translation>Neigung {tilt:.0f}°, Ausrichtung {azimuth:.0f}° ({direction})</translation>
    </message>
    <message>
      <source>trees in leaf ({months})</source>
      <translation>Bäume belaubt ({months})</translation>
    </message>
    <message>
      <source>worst TSRF</source>
      <translation>schlechtester TSRF</translation>
    </message>
    <message>
      <source>worst access</source>
      <translation>schlechtester Solarzugang</translation>
    </message>
    <message>
      <source>year</source>
      <translation>ganzjährig</translation>
    </message>
    <message>
      <source>{bill} MAX_REQUESTS is {most:.0f}, so none was made. To buy them, raise it to {requests} and a few more, since repeated requests count too.</source>
      <translation>{bill} MAX_REQUESTS ist {most:.0f}, daher wurde keine gesendet. Um sie zu kaufen, erhöhen Sie den Wert auf etwas mehr als {requests}, denn auch wiederholte Anfragen zählen.</translation>
    </message>
    <message>
      <source>{cause}. Give SURFACE_CRS as a code, such as EPSG:28992.</source>
      <translation>{cause}. Geben Sie SURFACE_CRS als Code an, etwa EPSG:28992.</translation>
    </message>
    <message>
      <source>{count} of its points are missing</source>
      <translation>{count} ihrer Punkte fehlen</translation>
    </message>
    <message>
      <source>{count} photos fit within {rms_px:.2f} px. The centre is at {x_px:.1f}, {y_px:.1f} and the field of view is {fov_deg:.0f}°.</source>
      <translation>{count} Fotos passen auf {rms_px:.2f} px genau. Der Mittelpunkt liegt bei {x_px:.1f}, {y_px:.1f}, und der Bildwinkel beträgt {fov_deg:.0f}°.</translation>
    </message>
    <message>
      <source>{failed} of {count} photos could not be used</source>
      <translation>{failed} von {count} Fotos waren nicht verwendbar</translation>
    </message>
    <message>
      <source>{file} covers only {days} days, so their average day is used for the rest of the year. A season with a higher load may need a larger battery.</source>
      <translation>{file} umfasst nur {days} Tage, daher wird deren mittlerer Tag für den Rest des Jahres verwendet. Eine Jahreszeit mit höherer Last kann eine größere Batterie erfordern.</translation>
    </message>
    <message>
      <source>{file} covers too little of the horizon. Use the whole file.</source>
      <translation>{file} deckt zu wenig des Horizonts ab. Verwenden Sie die vollständige Datei.</translation>
    </message>
    <message>
      <source>{file} does not show which direction is azimuth 0. Choose it with AZIMUTH_ZERO.</source>
      <translation>Aus {file} geht nicht hervor, welche Richtung Azimut 0 ist. Wählen Sie sie mit AZIMUTH_ZERO.</translation>
    </message>
    <message>
      <source>{file} gives “{title}”. Write the horizon's height as an angle above the horizontal, in degrees.</source>
      <translation>{file} enthält „{title}“. Schreiben Sie die Horizonthöhe als Winkel über der Waagerechten, in Grad.</translation>
    </message>
    <message>
      <source>{file} has magnetic headings, which need a position. Add each photo's position, or give headings from true north.</source>
      <translation>{file} enthält magnetische Bildrichtungen, für die eine Position nötig ist. Ergänzen Sie die Position jedes Fotos oder geben Sie die Bildrichtungen ab geografisch Nord an.</translation>
    </message>
    <message>
      <source>{file} has no compass headings and elevations. Use ObstructionElevations.csv.</source>
      <translation>{file} enthält keine Kompassrichtungen und Höhenwinkel. Verwenden Sie ObstructionElevations.csv.</translation>
    </message>
    <message>
      <source>{file} has over {lines} lines. Is it the right file?</source>
      <translation>{file} hat mehr als {lines} Zeilen. Ist es die richtige Datei?</translation>
    </message>
    <message>
      <source>{file} has {count} columns, and it is not clear which to use. Give two of them these titles: {titles}.</source>
      <translation>{file} hat {count} Spalten, und es ist unklar, welche gelten. Geben Sie zweien davon diese Überschriften: {titles}.</translation>
    </message>
    <message>
      <source>{file} holds no table of numbers. Is it the right file?</source>
      <translation>{file} enthält keine Zahlentabelle. Ist es die richtige Datei?</translation>
    </message>
    <message>
      <source>{file} is damaged ({cause}). Save it again.</source>
      <translation>{file} ist beschädigt ({cause}). Speichern Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>{file} is not a horizon from PVGIS. Download it again.</source>
      <translation>{file} ist kein Horizont von PVGIS. Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
      <source>{file} is over {megabytes} MB. Is it the right file?</source>
      <translation>{file} ist größer als {megabytes} MB. Ist es die richtige Datei?</translation>
    </message>
    <message>
      <source>{fov_deg}° lens assumed</source>
      <translation>Bildwinkel von {fov_deg}° angenommen</translation>
    </message>
    <message>
      <source>{host} is down</source>
      <translation>{host} ist ausgefallen</translation>
    </message>
    <message>
      <source>{host} redirects to another host, which may not have the key</source>
      <translation>{host} leitet zu einem anderen Server weiter, der den Schlüssel nicht erhalten darf</translation>
    </message>
    <message>
      <source>{host} redirects without end</source>
      <translation>{host} leitet endlos weiter</translation>
    </message>
    <message>
      <source>{kwh} kWh a year</source>
      <translation>{kwh} kWh pro Jahr</translation>
    </message>
    <message>
      <source>{label}: a folder of tiles</source>
      <translation>{label}: ein Ordner mit Kacheln</translation>
    </message>
    <message>
      <source>{layer} has no stored skies. Use assessed points that were saved as a GeoPackage: a Shapefile, CSV or GeoJSON file cannot hold them.</source>
      <translation>{layer} enthält keine gespeicherten Himmel. Verwenden Sie bewertete Punkte, die als GeoPackage gespeichert wurden: Ein Shapefile, eine CSV- oder eine GeoJSON-Datei kann die Himmel nicht aufnehmen.</translation>
    </message>
    <message>
      <source>{layer} holds no assessed points. Give the points that were assessed from photos, street pictures or a surface model.</source>
      <translation>{layer} enthält keine bewerteten Punkte. Geben Sie die Punkte an, die aus Fotos, Straßenaufnahmen oder einem Oberflächenmodell bewertet wurden.</translation>
    </message>
    <message>
      <source>{lens_file} holds your compass offset, which would be lost. Choose another name.</source>
      <translation>{lens_file} enthält Ihre Kompasskorrektur, die verloren ginge. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{lens_file} is not SkyShade's lens file. Choose another name.</source>
      <translation>{lens_file} ist keine Objektivdatei von SkyShade. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{name} already includes shade from hills. Yields are right, but solar access and the monthly shading leave the hills out. To include them, download the file again without the horizon.</source>
      <translation>{name} enthält bereits die Verschattung durch Berge. Die Erträge stimmen, doch im Solarzugang und in der monatlichen Verschattung fehlen die Berge. Um sie einzubeziehen, laden Sie die Datei erneut ohne Horizont herunter.</translation>
    </message>
    <message>
      <source>{name} cannot be read as a GeoPackage ({cause}).</source>
      <translation>{name} lässt sich nicht als GeoPackage lesen ({cause}).</translation>
    </message>
    <message>
      <source>{name} could not be reached ({cause}). Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>{name} war nicht erreichbar ({cause}). Berechnen Sie neu, sobald Sie online sind, oder mit einer Wetterdatei oder dem wolkenlosen Jahr.</translation>
    </message>
    <message>
      <source>{name} does not say where it was measured. Use the original file.</source>
      <translation>{name} nennt keinen Messort. Verwenden Sie die Originaldatei.</translation>
    </message>
    <message>
      <source>{name} gives “{title}”, which is not a load. Write the load in watts.</source>
      <translation>{name} enthält „{title}“; das ist keine Last. Schreiben Sie die Last in Watt.</translation>
    </message>
    <message>
      <source>{name} has daylight while the sun is down. Check its time zone and place.</source>
      <translation>{name} enthält Tageslicht, während die Sonne unter dem Horizont steht. Prüfen Sie Zeitzone und Ort der Datei.</translation>
    </message>
    <message>
      <source>{name} has hours but no loads. Add a column of watts.</source>
      <translation>{name} enthält Stunden, aber keine Lasten. Ergänzen Sie eine Spalte mit Watt.</translation>
    </message>
    <message>
      <source>{name} has no coordinate reference system. Assign it one first.</source>
      <translation>{name} hat kein Koordinatenbezugssystem. Weisen Sie zuerst eines zu.</translation>
    </message>
    <message>
      <source>{name} has no data for this place. Choose other weather and recalculate.</source>
      <translation>{name} hat für diesen Ort keine Daten. Wählen Sie anderes Wetter und berechnen Sie neu.</translation>
    </message>
    <message>
      <source>{name} has no map coordinates. Choose a GeoTIFF or a similar file.</source>
      <translation>{name} hat keine Kartenkoordinaten. Wählen Sie ein GeoTIFF oder eine ähnliche Datei.</translation>
    </message>
    <message>
      <source>{name} has no track with times. Export the recorded track.</source>
      <translation>{name} enthält keinen Track mit Zeiten. Exportieren Sie den aufgezeichneten Track.</translation>
    </message>
    <message>
      <source>{name} has two different rows for {photo}. Keep one.</source>
      <translation>{name} enthält zwei verschiedene Zeilen für {photo}. Behalten Sie eine.</translation>
    </message>
    <message>
      <source>{name} has x and y, which may be metres. If they are degrees, title them longitude and latitude. Otherwise give their CRS: for photos as POSITIONS_CRS, such as EPSG:25832, and for points by saving them as a GeoPackage.</source>
      <translation>{name} enthält x und y, möglicherweise in Metern. Wenn es Gradwerte sind, nennen Sie die Spalten longitude und latitude. Geben Sie sonst ihr KBS an: für Fotos als POSITIONS_CRS, etwa EPSG:25832, und für Punkte, indem Sie sie als GeoPackage speichern.</translation>
    </message>
    <message>
      <source>{name} has {count} rows of numbers. Write one for each hour or quarter of an hour, of a day or of a year, or give each row its date.</source>
      <translation>{name} hat {count} Zeilen mit Zahlen. Schreiben Sie eine je Stunde oder Viertelstunde eines Tages oder Jahres oder geben Sie in jeder Zeile das Datum an.</translation>
    </message>
    <message>
      <source>{name} has {found} numbers instead of {count}</source>
      <translation>{name} hat {found} Zahlen statt {count}</translation>
    </message>
    <message>
      <source>{name} has {hours} missing hours. They were filled in from the same hours of the month's other days.</source>
      <translation>In {name} fehlen {hours} Stunden. Sie wurden aus denselben Stunden der anderen Tage des Monats ergänzt.</translation>
    </message>
    <message>
      <source>{name} holds a meter's running total. Give each period's use.</source>
      <translation>{name} enthält fortlaufende Zählerstände. Geben Sie den Verbrauch je Zeitabschnitt an.</translation>
    </message>
    <message>
      <source>{name} holds next to no light. Give the irradiance in W/m².</source>
      <translation>{name} enthält fast keine Einstrahlung. Geben Sie die Bestrahlungsstärke in W/m² an.</translation>
    </message>
    <message>
      <source>{name} holds something other than numbers</source>
      <translation>{name} enthält etwas anderes als Zahlen</translation>
    </message>
    <message>
      <source>{name} is a file of yours, so it was not overwritten.</source>
      <translation>{name} ist eine Ihrer Dateien und wurde daher nicht überschrieben.</translation>
    </message>
    <message>
      <source>{name} is a file of yours, so it was not overwritten. Choose another folder.</source>
      <translation>{name} ist eine Ihrer Dateien und wurde daher nicht überschrieben. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>{name} is a fisheye photo, so the lens's field of view is needed. Give FOV: the angle across the round picture, as the lens's maker states it, such as 180. Or give LENS_FILE.</source>
      <translation>{name} ist ein Fischaugenfoto, daher wird der Bildwinkel des Objektivs benötigt. Geben Sie FOV an: den Winkel über das runde Bild laut Objektivhersteller, etwa 180. Oder geben Sie LENS_FILE an.</translation>
    </message>
    <message>
      <source>{name} is damaged ({cause}). Export it again.</source>
      <translation>{name} ist beschädigt ({cause}). Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a year of weather ({cause}). Use an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file.</source>
      <translation>{name} ist beschädigt oder enthält kein Jahr an Wetterdaten ({cause}). Verwenden Sie eine EPW-, TMY2-, TMY3-, NSRDB-, SAM-, SolarAnywhere- oder PVGIS-Datei.</translation>
    </message>
    <message>
      <source>{name} is for a place {km:.0f} km away. Use nearer weather.</source>
      <translation>{name} gilt für einen {km:.0f} km entfernten Ort. Verwenden Sie Wetterdaten eines näheren Orts.</translation>
    </message>
    <message>
      <source>{name} is hotter than any place on Earth. Give temperatures in °C.</source>
      <translation>{name} enthält höhere Temperaturen, als sie irgendwo auf der Erde vorkommen. Geben Sie Temperaturen in °C an.</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation>{name} fehlt</translation>
    </message>
    <message>
      <source>{name} is not a roof map. Give the output of Roof map as MAP.</source>
      <translation>{name} ist keine Dachkarte. Geben Sie die Ausgabe von „Dachkarte“ als MAP an.</translation>
    </message>
    <message>
      <source>{name} is not a weather file. Use an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file.</source>
      <translation>{name} ist keine Wetterdatei. Verwenden Sie eine EPW-, TMY2-, TMY3-, NSRDB-, SAM-, SolarAnywhere- oder PVGIS-Datei.</translation>
    </message>
    <message>
      <source>{name} is not two positive numbers</source>
      <translation>{name} besteht nicht aus zwei positiven Zahlen</translation>
    </message>
    <message>
      <source>{name} is yours or was corrected, so it was left as it is.</source>
      <translation>{name} stammt von Ihnen oder wurde korrigiert und blieb daher unverändert.</translation>
    </message>
    <message>
      <source>{name} keeps the stored sky of its earlier run.</source>
      <translation>{name} behält den gespeicherten Himmel aus dem früheren Lauf.</translation>
    </message>
    <message>
      <source>{name} lacks or repeats an hour. Write each time once.</source>
      <translation>In {name} fehlt eine Stunde oder kommt doppelt vor. Schreiben Sie jede Zeit genau einmal.</translation>
    </message>
    <message>
      <source>{name} lacks some hours of the day. Give whole days.</source>
      <translation>In {name} fehlen einige Stunden des Tages. Geben Sie ganze Tage an.</translation>
    </message>
    <message>
      <source>{name} lacks the temperature of {hours} hours. It was filled in from the hours before and after.</source>
      <translation>In {name} fehlt die Temperatur für {hours} Stunden. Sie wurde aus den Stunden davor und danach ergänzt.</translation>
    </message>
    <message>
      <source>{name} lacks the temperature, so yields assume air of {value:g} °C. Use complete weather.</source>
      <translation>In {name} fehlt die Temperatur, daher wird für die Erträge eine Lufttemperatur von {value:g} °C angenommen. Verwenden Sie vollständige Wetterdaten.</translation>
    </message>
    <message>
      <source>{name} lacks the wind of {hours} hours. It was filled in from the hours before and after.</source>
      <translation>In {name} fehlt der Wind für {hours} Stunden. Er wurde aus den Stunden davor und danach ergänzt.</translation>
    </message>
    <message>
      <source>{name} lacks the wind, so yields assume {value:g} m/s. Use complete weather.</source>
      <translation>In {name} fehlt der Wind, daher werden für die Erträge {value:g} m/s angenommen. Verwenden Sie vollständige Wetterdaten.</translation>
    </message>
    <message>
      <source>{name} lacks too many hours of {month}. Use a whole year of hourly global, direct and diffuse irradiance.</source>
      <translation>In {name} fehlen im Monat {month} zu viele Stunden. Verwenden Sie ein ganzes Jahr mit Stundenwerten der Global-, Direkt- und Diffusstrahlung.</translation>
    </message>
    <message>
      <source>{name} names no unit. Put W, kW, Wh or kWh into the title of its load column.</source>
      <translation>{name} nennt keine Einheit. Schreiben Sie W, kW, Wh oder kWh in die Überschrift der Lastspalte.</translation>
    </message>
    <message>
      <source>{name} names none of the photos. Check its photo column.</source>
      <translation>{name} nennt keines der Fotos. Prüfen Sie die Spalte photo.</translation>
    </message>
    <message>
      <source>{name} needs a header such as photo, latitude, longitude, time, heading.</source>
      <translation>{name} braucht eine Kopfzeile wie photo, latitude, longitude, time, heading.</translation>
    </message>
    <message>
      <source>{name} needs at least one reading an hour, and only one for each time.</source>
      <translation>{name} braucht mindestens einen Messwert pro Stunde und nur einen je Zeitpunkt.</translation>
    </message>
    <message>
      <source>{name} needs your key. In QGIS choose an authentication configuration with a header called key; elsewhere set {key_variable}.</source>
      <translation>{name} braucht Ihren Schlüssel. Wählen Sie in QGIS eine Authentifizierungskonfiguration mit einem Header namens key; setzen Sie andernorts {key_variable}.</translation>
    </message>
    <message>
      <source>{name} often has daylight after sunset, as if its clock were an hour out. Check its time zone.</source>
      <translation>{name} enthält oft Tageslicht nach Sonnenuntergang, als ginge die Uhr eine Stunde falsch. Prüfen Sie die Zeitzone der Datei.</translation>
    </message>
    <message>
      <source>{name} often has daylight before sunrise, as if its clock were an hour out. Check its time zone.</source>
      <translation>{name} enthält oft Tageslicht vor Sonnenaufgang, als ginge die Uhr eine Stunde falsch. Prüfen Sie die Zeitzone der Datei.</translation>
    </message>
    <message>
      <source>{name} refused the request (HTTP {status}). Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>{name} hat die Anfrage abgelehnt (HTTP {status}). Berechnen Sie neu, sobald Sie online sind, oder mit einer Wetterdatei oder dem wolkenlosen Jahr.</translation>
    </message>
    <message>
      <source>{name} sent something other than weather; a firewall may be in the way. Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>{name} hat etwas anderes als Wetterdaten gesendet; vielleicht stört eine Firewall. Berechnen Sie neu, sobald Sie online sind, oder mit einer Wetterdatei oder dem wolkenlosen Jahr.</translation>
    </message>
    <message>
      <source>{name} was dropped. {cause}</source>
      <translation>{name} wurde verworfen. {cause}</translation>
    </message>
    <message>
      <source>{name} was not found. Say where it is with WEATHER_FILE.</source>
      <translation>{name} wurde nicht gefunden. Geben Sie den Speicherort mit WEATHER_FILE an.</translation>
    </message>
    <message>
      <source>{name} would lose its figures, so it was left as it was.</source>
      <translation>{name} würde seine Werte verlieren und blieb daher unverändert.</translation>
    </message>
    <message>
      <source>{option} is missing. Give it.</source>
      <translation>{option} fehlt. Geben Sie einen Wert an.</translation>
    </message>
    <message>
      <source>{option} is not an authentication configuration that can be opened. Choose one from the list.</source>
      <translation>{option} ist keine Authentifizierungskonfiguration, die sich öffnen lässt. Wählen Sie eine aus der Liste.</translation>
    </message>
    <message>
      <source>{option} is {cell}. Give 0 to {highest:g}.</source>
      <translation>{option} ist {cell}. Geben Sie 0 bis {highest:g} an.</translation>
    </message>
    <message>
      <source>{option} is {given:g}. Give {lowest:g} or more.</source>
      <translation>{option} ist {given:g}. Geben Sie mindestens {lowest:g} an.</translation>
    </message>
    <message>
      <source>{option} is {given:g}. Give {lowest:g} to {highest:.10g}.</source>
      <translation>{option} ist {given:g}. Geben Sie {lowest:g} bis {highest:.10g} an.</translation>
    </message>
    <message>
      <source>{option} is {given}, which is neither a number nor an expression that works here: {cause}</source>
      <translation>{option} ist {given}; das ist weder eine Zahl noch ein hier gültiger Ausdruck: {cause}</translation>
    </message>
    <message>
      <source>{option} is {given}. Give a number.</source>
      <translation>{option} ist {given}. Geben Sie eine Zahl an.</translation>
    </message>
    <message>
      <source>{option} is {given}. Give one of these: {choices}.</source>
      <translation>{option} ist {given}. Geben Sie einen dieser Werte an: {choices}.</translation>
    </message>
    <message>
      <source>{option} is {given}. Write it like 2022, 2022-05 or 2022-05-30.</source>
      <translation>{option} ist {given}. Schreiben Sie das Datum wie 2022, 2022-05 oder 2022-05-30.</translation>
    </message>
    <message>
      <source>{option} is {given}. Write months like 6,7,8 or 11-2 or Nov-Feb.</source>
      <translation>{option} ist {given}. Schreiben Sie Monate wie 6,7,8 oder 11-2 oder Nov-Feb.</translation>
    </message>
    <message>
      <source>{option} is {given}: give {lowest}° to {highest}°.</source>
      <translation>{option} ist {given}: Geben Sie {lowest}° bis {highest}° an.</translation>
    </message>
    <message>
      <source>{option} is {wanted}, but the layer has no such field. It has: {names}.</source>
      <translation>{option} ist {wanted}, doch der Layer hat kein solches Feld. Er hat: {names}.</translation>
    </message>
    <message>
      <source>{output} already holds a survey. Choose a new folder.</source>
      <translation>{output} enthält bereits eine Erhebung. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
      <source>{package} is installed, but does not load in QGIS: {error}</source>
      <translation>{package} ist installiert, lässt sich in QGIS aber nicht laden: {error}</translation>
    </message>
    <message>
      <source>{panel_w:g} Wp at {tilt:g}° towards {azimuth:g}°, {battery_wh:.0f} Wh battery, {load_wh:.0f} Wh a day. Lowest charge {lowest:.0%}; {unmet_h:.0f} hours a year with unmet load.</source>
      <translation>{panel_w:g} Wp mit {tilt:g}° Neigung und {azimuth:g}° Azimut, Batterie mit {battery_wh:.0f} Wh, {load_wh:.0f} Wh am Tag. Niedrigster Ladezustand {lowest:.0%}; {unmet_h:.0f} Stunden im Jahr mit ungedecktem Verbrauch.</translation>
    </message>
    <message>
      <source>{panels} on the roof face “{face}”</source>
      <translation>{panels} auf der Dachfläche „{face}“</translation>
    </message>
    <message>
      <source>{path} covers too large an area to be read at once. Cut it into tiles.</source>
      <translation>{path} deckt ein zu großes Gebiet ab, um auf einmal gelesen zu werden. Zerlegen Sie die Datei in Kacheln.</translation>
    </message>
    <message>
      <source>{path} does not name its coordinate system. Give SURFACE_CRS, such as EPSG:28992.</source>
      <translation>{path} nennt kein Koordinatensystem. Geben Sie SURFACE_CRS an, etwa EPSG:28992.</translation>
    </message>
    <message>
      <source>{path} does not say where it lies. Georeference it first.</source>
      <translation>{path} hat keinen Raumbezug. Georeferenzieren Sie die Datei zuerst.</translation>
    </message>
    <message>
      <source>{path} has fields that this run would lose: {names}. Choose another name, or delete them first.</source>
      <translation>{path} hat Felder, die bei diesem Lauf verloren gingen: {names}. Wählen Sie einen anderen Namen oder löschen Sie die Felder zuerst.</translation>
    </message>
    <message>
      <source>{path} has {count} bands. Give a raster with one band of heights.</source>
      <translation>{path} hat {count} Kanäle. Geben Sie ein Raster mit einem einzigen Kanal für die Höhen an.</translation>
    </message>
    <message>
      <source>{path} holds corrections made by hand, at {count} of its points, which this run would lose. Choose another name, or recalculate it for new figures.</source>
      <translation>{path} enthält an {count} der Punkte Handkorrekturen, die bei diesem Lauf verloren gingen. Wählen Sie einen anderen Namen oder berechnen Sie die Datei neu, um neue Werte zu erhalten.</translation>
    </message>
    <message>
      <source>{path} holds no points. Leave it out.</source>
      <translation>{path} enthält keine Punkte. Lassen Sie die Datei weg.</translation>
    </message>
    <message>
      <source>{path} holds something other than charts. Choose another name.</source>
      <translation>{path} enthält etwas anderes als Diagramme. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{path} holds something other than results. Choose another name.</source>
      <translation>{path} enthält etwas anderes als Ergebnisse. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{path} is a map of sunlight that SkyShade made. Give a raster of heights.</source>
      <translation>{path} ist eine von SkyShade erzeugte Einstrahlungskarte. Geben Sie ein Raster mit Höhen an.</translation>
    </message>
    <message>
      <source>{path} is a survey of other photos, which this run would lose. Choose another name.</source>
      <translation>{path} ist eine Erhebung mit anderen Fotos, die bei diesem Lauf verloren ginge. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{path} is damaged or is not part of a SkyShade model ({cause}). Choose a whole model folder, or reinstall SkyShade to restore its own.</source>
      <translation>{path} ist beschädigt oder gehört zu keinem SkyShade-Modell ({cause}). Wählen Sie einen vollständigen Modellordner oder installieren Sie SkyShade neu, um das eingebaute Modell wiederherzustellen.</translation>
    </message>
    <message>
      <source>{path} is damaged: some of its rows cannot be read. Use a backup.</source>
      <translation>{path} ist beschädigt: Einige Zeilen lassen sich nicht lesen. Verwenden Sie eine Sicherungskopie.</translation>
    </message>
    <message>
      <source>{path} is in degrees. Reproject it, or check SURFACE_CRS.</source>
      <translation>{path} liegt in Grad vor. Projizieren Sie die Datei um oder prüfen Sie SURFACE_CRS.</translation>
    </message>
    <message>
      <source>{path} lies off the Earth in its CRS. Assign it the right one.</source>
      <translation>{path} liegt im zugewiesenen KBS außerhalb der Erde. Weisen Sie das richtige zu.</translation>
    </message>
    <message>
      <source>{path} was changed by hand since it was written, and this run would undo that. Choose another name, or delete the old result first.</source>
      <translation>{path} wurde seit dem Schreiben von Hand geändert, und dieser Lauf würde das rückgängig machen. Wählen Sie einen anderen Namen oder löschen Sie zuerst das alte Ergebnis.</translation>
    </message>
    <message>
      <source>{photos} photos, RMS error {rms_px:.2f} px, field of view {fov_deg:.1f}°, measured to {measured_deg:.0f}° from the centre</source>
      <translation>{photos} Fotos, RMS-Fehler {rms_px:.2f} px, Bildwinkel {fov_deg:.1f}°, gemessen bis {measured_deg:.0f}° von der Mitte</translation>
    </message>
    <message>
      <source>{photo} (edited)</source>
      <translation>{photo} (bearbeitet)</translation>
    </message>
    <message>
      <source>{range} TSRF</source>
      <translation>{range} TSRF</translation>
    </message>
    <message>
      <source>{range} of the sky differs</source>
      <translation>{range} des Himmels weichen ab</translation>
    </message>
    <message>
      <source>{range} shade in {month}</source>
      <translation>{range} Verschattung im {month}</translation>
    </message>
    <message>
      <source>{range} sky view factor</source>
      <translation>{range} Himmelssichtfaktor</translation>
    </message>
    <message>
      <source>{range} solar access</source>
      <translation>{range} Solarzugang</translation>
    </message>
    <message>
      <source>{service} cannot be reached ({cause}). Check the connection and run the same job again: it resumes.</source>
      <translation>{service} ist nicht erreichbar ({cause}). Prüfen Sie die Verbindung und starten Sie denselben Lauf erneut: Er wird fortgesetzt.</translation>
    </message>
    <message>
      <source>{service} is not contacted: {cause}. Check SkyShade's settings.</source>
      <translation>{service} wird nicht kontaktiert: {cause}. Prüfen Sie die Einstellungen von SkyShade.</translation>
    </message>
    <message>
      <source>{service} refused the request (HTTP {status}). Check its address in SkyShade's settings, and any key.</source>
      <translation>{service} hat die Anfrage abgelehnt (HTTP {status}). Prüfen Sie die Adresse in den SkyShade-Einstellungen und gegebenenfalls den Schlüssel.</translation>
    </message>
    <message>
      <source>{service} would not search at this place. Check the point, or run the same job again later.</source>
      <translation>{service} hat die Suche an diesem Ort verweigert. Prüfen Sie den Punkt oder starten Sie denselben Lauf später erneut.</translation>
    </message>
    <message>
      <source>{share:.0%} of roof face {face} lies under a smaller roof face, and counts as part of that one. If that is wrong, trace them again so that they do not overlap.</source>
      <translation>{share:.0%} der Dachfläche {face} liegen unter einer kleineren Dachfläche und zählen zu dieser. Falls das falsch ist, zeichnen Sie beide neu, ohne dass sie sich überlappen.</translation>
    </message>
    <message>
      <source>{share:.0%} of the cells have no data. They lie in a gap of the surface model, or so near its edge that what stands beyond could shade them.</source>
      <translation>{share:.0%} der Zellen haben keine Daten. Sie liegen in einer Lücke des Oberflächenmodells oder so nah an seinem Rand, dass Objekte jenseits davon sie verschatten könnten.</translation>
    </message>
    <message>
      <source>{share:.0%} of the sky is hidden or outside the photo, and counts as blocked. The fields svf_max and access_max give the figures if it is open.</source>
      <translation>{share:.0%} des Himmels sind nicht sichtbar oder liegen außerhalb des Fotos und gelten als verdeckt. Die Felder svf_max und access_max nennen die Werte für den Fall, dass dieser Teil frei ist.</translation>
    </message>
    <message>
      <source>{share:.0%} of the sky is outside the photos of roof face {face}, and counts as blocked. The high end of the range counts it as open.</source>
      <translation>{share:.0%} des Himmels liegen außerhalb der Fotos der Dachfläche {face} und gelten als verdeckt. Für die Obergrenze der Spanne gilt dieser Teil als frei.</translation>
    </message>
    <message>
      <source>{source} was not found. Choose the folder that holds the photos.</source>
      <translation>{source} wurde nicht gefunden. Wählen Sie den Ordner mit den Fotos.</translation>
    </message>
    <message>
      <source>{title} has over {most_listed} arrays. Select those that you need.</source>
      <translation>{title} hat mehr als {most_listed} Modulfelder. Wählen Sie die benötigten aus.</translation>
    </message>
    <message>
      <source>{title} has {count} points. A report takes 1 to {most_paged}, or {most_listed} with SUMMARY_ONLY. Select the points that you need.</source>
      <translation>{title} hat {count} Punkte. Ein Bericht fasst 1 bis {most_paged}, mit SUMMARY_ONLY bis zu {most_listed}. Wählen Sie die benötigten Punkte aus.</translation>
    </message>
    <message>
      <source>{title} was not made by Panel layout. Run that first.</source>
      <translation>{title} wurde nicht mit „Modulbelegung“ erzeugt. Führen Sie zuerst dieses Werkzeug aus.</translation>
    </message>
    <message>
      <source>{title} was not made by Summarise by array. Run that first.</source>
      <translation>{title} wurde nicht mit „Nach Modulfeld zusammenfassen“ erzeugt. Führen Sie zuerst dieses Werkzeug aus.</translation>
    </message>
    <message>
      <source>{total} in all: {ok} ok, {warning} with a warning, {failed} failed.</source>
      <translation>Insgesamt {total}: {ok} in Ordnung, {warning} mit Warnung, {failed} fehlgeschlagen.</translation>
    </message>
    <message>
      <source>{unmatched} of {points} points belong to no array and are not counted. UNMATCHED lists them. Give them an array id, or raise SNAP.</source>
      <translation>{unmatched} von {points} Punkten gehören zu keinem Modulfeld und werden nicht gezählt. UNMATCHED führt sie auf. Geben Sie ihnen eine Modulfeld-ID oder erhöhen Sie SNAP.</translation>
    </message>
    <message>
      <source>“{cell}” is not a time like 2024-02-01 14:30.</source>
      <translation>„{cell}“ ist keine Zeitangabe wie 2024-02-01 14:30.</translation>
    </message>
    <message>
      <source>“{given}” has several meanings. Write it like Europe/Paris or +05:30.</source>
      <translation>„{given}“ ist mehrdeutig. Schreiben Sie die Zeitzone wie Europe/Paris oder +05:30.</translation>
    </message>
    <message>
      <source>“{given}” is not a time zone. Write it like Europe/Paris or +05:30.</source>
      <translation>„{given}“ ist keine Zeitzone. Schreiben Sie sie wie Europe/Paris oder +05:30.</translation>
    </message>
  </context>
</TS>