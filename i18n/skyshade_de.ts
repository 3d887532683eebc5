<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de" sourcelanguage="en">
  <!-- Model-translated. Corrections from native speakers are welcome. -->
  <context>
    <name>SkyShade</name>
    <message>
      <source>* Not given in full: SkyShade chose the tilt, the azimuth or both.</source>
      <translation>* Nicht vollständig angegeben: SkyShade hat die Neigung, den Azimut oder beides gewählt.</translation>
    </message>
    <message>
      <source>24 rows of hour and watts, from the hour that starts at midnight in local standard time. It replaces both loads.</source>
      <translation>24 Zeilen mit Stunde und Watt, ab der Stunde, die um Mitternacht örtlicher Normalzeit beginnt. Ersetzt beide Lasten.</translation>
    </message>
    <message>
      <source>A PNG, JPEG or SVG picture for the first page.</source>
      <translation>Ein PNG-, JPEG- oder SVG-Bild für die erste Seite.</translation>
    </message>
    <message>
      <source>A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. It replaces the field of view and the projection.</source>
      <translation>Eine Kalibrierung aus SkyShade, OCamCalib, py-OCamCalib, py-omnicalib oder OpenCV fisheye. Sie ersetzt Bildwinkel und Projektion.</translation>
    </message>
    <message>
      <source>A cloudless year by Ineichen's model. It is not this place's weather.</source>
      <translation>Ein wolkenloses Jahr nach dem Modell von Ineichen. Es ist nicht das Wetter dieses Ortes.</translation>
    </message>
    <message>
      <source>A cloudless year stands in for the weather, so it gives shares but no kWh.</source>
      <translation>Ein wolkenloses Jahr ersetzt die Wetterdaten; es liefert daher Anteile, aber keine kWh.</translation>
    </message>
    <message>
      <source>A field of the arrays. Empty: the field named like the points' id, else name, else id.</source>
      <translation>Ein Feld der Modulfelder. Leer: das Feld, das wie die ID der Punkte heißt, sonst name, sonst id.</translation>
    </message>
    <message>
      <source>A field of the points. A point whose id is empty goes by its position.</source>
      <translation>Ein Feld der Punkte. Ein Punkt ohne ID wird nach seiner Lage zugeordnet.</translation>
    </message>
    <message>
      <source>A field. Empty: the photo's file name.</source>
      <translation>Ein Feld. Leer: der Dateiname des Fotos.</translation>
    </message>
    <message>
      <source>A figure holds for the spot and height of its photo, and for the obstacles as they were that day. Trees grow, and bare trees shade more once in leaf. Sky outside a photo counts as blocked. Light that walls reflect is left out.</source>
      <translation>Ein Wert gilt für Ort und Höhe seines Fotos und für die Hindernisse an jenem Tag. Bäume wachsen, und kahle Bäume verschatten belaubt stärker. Himmel außerhalb eines Fotos gilt als verdeckt. Von Wänden reflektiertes Licht bleibt unberücksichtigt.</translation>
    </message>
    <message>
      <source>A horizon for pvgis, pvsyst, pvsol or suneye (which HelioScope reads), the shading tables of sam, hourly irradiance, or all of them.</source>
      <translation>Ein Horizont für pvgis, pvsyst, pvsol oder suneye (von HelioScope lesbar), die Verschattungstabellen von sam, stündliche Bestrahlungsstärke (irradiance) oder alles (all).</translation>
    </message>
    <message>
      <source>A line gets a point at its start and after every such distance. At least 1.</source>
      <translation>Eine Linie erhält einen Punkt am Anfang und danach in diesem Abstand. Mindestens 1.</translation>
    </message>
    <message>
      <source>A model of your own, in place of the built-in one.</source>
      <translation>Ein eigenes Modell anstelle des eingebauten.</translation>
    </message>
    <message>
      <source>A photo cannot show what stands behind an obstacle, so its removal may gain less.</source>
      <translation>Ein Foto zeigt nicht, was hinter einem Hindernis steht; dessen Entfernung kann daher weniger bringen.</translation>
    </message>
    <message>
      <source>A photo of the sky is taken at each point. Sky is told from obstacles, and the result is laid on a grid of half a degree, aligned to true north. The sun is then followed through a whole year in steps of five minutes. Direct light counts when the sun stands in open sky; diffuse light counts by the open sky that the panel faces, following Perez's model.</source>
      <translation>An jedem Punkt wird der Himmel fotografiert. Der Himmel wird von den Hindernissen getrennt und das Ergebnis auf ein nach geografisch Nord ausgerichtetes Raster von einem halben Grad gelegt. Dann wird die Sonne in Schritten von fünf Minuten durch ein ganzes Jahr verfolgt. Direktstrahlung zählt, wenn die Sonne am freien Himmel steht; Diffusstrahlung zählt nach dem freien Himmel, dem das Modul zugewandt ist, gemäß dem Modell von Perez.</translation>
    </message>
    <message>
      <source>A point outside every array goes to the nearest one within this distance. A phone's position errs by about 5 m.</source>
      <translation>Ein Punkt außerhalb aller Modulfelder gehört zum nächsten innerhalb dieses Abstands. Die Position eines Smartphones weicht um etwa 5 m ab.</translation>
    </message>
    <message>
      <source>A table of file, latitude and longitude. It wins over a file's own position.</source>
      <translation>Eine Tabelle mit den Spalten file, latitude und longitude. Sie hat Vorrang vor der Position in der Datei.</translation>
    </message>
    <message>
      <source>A typical year from PVGIS © European Union.</source>
      <translation>Ein typisches Jahr von PVGIS © Europäische Union.</translation>
    </message>
    <message>
      <source>AUTH is no authentication configuration that can be opened. Choose one.</source>
      <translation>AUTH ist keine Authentifizierungskonfiguration, die sich öffnen lässt. Wählen Sie eine aus.</translation>
    </message>
    <message>
      <source>Above the ground. A number, or the name of a field.</source>
      <translation>Über dem Boden. Eine Zahl oder ein Feldname.</translation>
    </message>
    <message>
      <source>Above the same ground; 0 gives the most shade. A number, or the name of a field.</source>
      <translation>Über demselben Boden; 0 ergibt den meisten Schatten. Eine Zahl oder ein Feldname.</translation>
    </message>
    <message>
      <source>Added to the heading tag of fisheye photos. A phone's tag is trusted once this is given; 0 will do.</source>
      <translation>Wird zum Richtungs-Tag von Fischaugenfotos addiert. Dem Tag eines Smartphones wird vertraut, sobald dies angegeben ist; 0 genügt.</translation>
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
      <source>Albedo</source>
      <translation>Albedo</translation>
    </message>
    <message>
      <source>An EPW, TMY3 or PVGIS typical year. It wins over the choice of weather.</source>
      <translation>Ein typisches Jahr als EPW-, TMY3- oder PVGIS-Datei. Es hat Vorrang vor der gewählten Wetterquelle.</translation>
    </message>
    <message>
      <source>An HTML page of each point's charge over the year.</source>
      <translation>Eine HTML-Seite mit dem Ladezustand jedes Punkts im Jahresverlauf.</translation>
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
      <source>Assessed points</source>
      <translation>Bewertete Punkte</translation>
    </message>
    <message>
      <source>Assessed points with the changed domes, and what each gains or loses.</source>
      <translation>Bewertete Punkte mit den geänderten Kuppeln und ihrem jeweiligen Gewinn oder Verlust.</translation>
    </message>
    <message>
      <source>Assesses points, or lines at a spacing, from a nearby street panorama of Panoramax, Mapillary or Google.
This is the street's sky, not the roof's: each result stands where the camera stood, about 2 m above the road, on the day of the picture. It keeps the input's attributes, the distance moved and the picture's credits. A point without coverage gets a row that says so.
Mapillary and Google need a key: make an authentication configuration of the kind API Header, with a header called key. Google bills 4 requests for a panorama, and its standard terms restrict this use. A run that was stopped resumes when started again.</source>
      <translation>Bewertet Punkte, oder Linien in festem Abstand, anhand eines nahen Straßenpanoramas von Panoramax, Mapillary oder Google.
Das ist der Himmel der Straße, nicht der des Dachs: Jedes Ergebnis liegt am Standort der Kamera, etwa 2 m über der Fahrbahn, und gilt für den Tag der Aufnahme. Es enthält die Attribute der Eingabe, den Versatz und den Bildnachweis. Ein Punkt ohne Abdeckung erhält eine Zeile, die das angibt.
Mapillary und Google benötigen einen Schlüssel: Legen Sie eine Authentifizierungskonfiguration vom Typ API-Header mit einem Header namens key an. Google berechnet 4 Anfragen je Panorama, und seine Standardbedingungen schränken diese Nutzung ein. Ein abgebrochener Lauf wird beim nächsten Start fortgesetzt.</translation>
    </message>
    <message>
      <source>Assesses the points of a layer that has a photo's path in a field, such as one from QField, Mergin Maps or Import geotagged photos.
The points keep their place and attributes; a field whose name clashes with a result's gets the suffix _in. Tilt, azimuth and heading may be expressions, such as the name of a field. Relative paths are sought under the project's folder and the layer's.</source>
      <translation>Bewertet die Punkte eines Layers, der den Pfad eines Fotos in einem Feld führt, etwa aus QField, Mergin Maps oder „Geogetaggte Fotos importieren“.
Die Punkte behalten Lage und Attribute; ein Feld, das wie ein Ergebnisfeld heißt, erhält die Endung _in. Neigung, Azimut und Bildrichtung dürfen Ausdrücke sein, etwa ein Feldname. Relative Pfade werden im Ordner des Projekts und des Layers gesucht.</translation>
    </message>
    <message>
      <source>Assumed plane</source>
      <translation>Angenommene Ebene</translation>
    </message>
    <message>
      <source>At most, to each host. Empty: 25 for panoramax, 150 for the others.</source>
      <translation>Höchstens, je Server. Leer: 25 für panoramax, 150 für die anderen.</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Urheber</translation>
    </message>
    <message>
      <source>Azimuth</source>
      <translation>Azimut</translation>
    </message>
    <message>
      <source>Azimuth 0 in the files</source>
      <translation>Azimut 0 in den Dateien</translation>
    </message>
    <message>
      <source>Azimuth {azimuth}°, elevation {elevation}°</source>
      <translation>Azimut {azimuth}°, Höhe {elevation}°</translation>
    </message>
    <message>
      <source>Back to the point's own plane</source>
      <translation>Zurück zur eigenen Ebene des Punkts</translation>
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
      <source>Beam shading, April</source>
      <translation>Verschattung der Direktstrahlung, April</translation>
    </message>
    <message>
      <source>Beam shading, August</source>
      <translation>Verschattung der Direktstrahlung, August</translation>
    </message>
    <message>
      <source>Beam shading, December</source>
      <translation>Verschattung der Direktstrahlung, Dezember</translation>
    </message>
    <message>
      <source>Beam shading, February</source>
      <translation>Verschattung der Direktstrahlung, Februar</translation>
    </message>
    <message>
      <source>Beam shading, January</source>
      <translation>Verschattung der Direktstrahlung, Januar</translation>
    </message>
    <message>
      <source>Beam shading, July</source>
      <translation>Verschattung der Direktstrahlung, Juli</translation>
    </message>
    <message>
      <source>Beam shading, June</source>
      <translation>Verschattung der Direktstrahlung, Juni</translation>
    </message>
    <message>
      <source>Beam shading, March</source>
      <translation>Verschattung der Direktstrahlung, März</translation>
    </message>
    <message>
      <source>Beam shading, May</source>
      <translation>Verschattung der Direktstrahlung, Mai</translation>
    </message>
    <message>
      <source>Beam shading, November</source>
      <translation>Verschattung der Direktstrahlung, November</translation>
    </message>
    <message>
      <source>Beam shading, October</source>
      <translation>Verschattung der Direktstrahlung, Oktober</translation>
    </message>
    <message>
      <source>Beam shading, September</source>
      <translation>Verschattung der Direktstrahlung, September</translation>
    </message>
    <message>
      <source>Beam shading, year</source>
      <translation>Verschattung der Direktstrahlung, Jahr</translation>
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
      <source>Best plane</source>
      <translation>Beste Ebene</translation>
    </message>
    <message>
      <source>Best plane here</source>
      <translation>Beste Ebene hier</translation>
    </message>
    <message>
      <source>Best tilt</source>
      <translation>Beste Neigung</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>Pinsel</translation>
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
      <source>Choosing versions that fit QGIS's own packages…</source>
      <translation>Versionen werden gewählt, die zu den QGIS-eigenen Paketen passen…</translation>
    </message>
    <message>
      <source>Click a distant landmark in the photo, such as a mast or a roof's corner.</source>
      <translation>Klicken Sie im Foto auf eine ferne Landmarke, etwa einen Mast oder eine Dachecke.</translation>
    </message>
    <message>
      <source>Click an assessed point on the map.</source>
      <translation>Klicken Sie in der Karte auf einen bewerteten Punkt.</translation>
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
      <source>Click the middle of the sun in the photo.</source>
      <translation>Klicken Sie im Foto auf die Mitte der Sonne.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. Empty with a tilt: towards the equator.</source>
      <translation>Im Uhrzeigersinn ab geografisch Nord: 90 ist Ost, 180 Süd. Leer bei angegebener Neigung: zum Äquator.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. Empty: each point keeps its own.</source>
      <translation>Im Uhrzeigersinn ab geografisch Nord: 90 ist Ost, 180 Süd. Leer: Jeder Punkt behält seinen Wert.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Correct a point's sky</source>
      <translation>Himmel eines Punkts korrigieren</translation>
    </message>
    <message>
      <source>Corrections made by hand, at {count} of the points, stay in the input but are not in the output. Recalculate keeps them.</source>
      <translation>Die Handkorrekturen an {count} der Punkte bleiben in der Eingabe, fehlen aber in der Ausgabe. „Neu berechnen“ behält sie.</translation>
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
      <source>Daily load</source>
      <translation>Tagesverbrauch</translation>
    </message>
    <message>
      <source>Day and night, or only by day if a night load is given.</source>
      <translation>Tag und Nacht, oder nur tagsüber, wenn eine Nachtlast angegeben ist.</translation>
    </message>
    <message>
      <source>Diffuse shading</source>
      <translation>Diffuse Verschattung</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Richtung</translation>
    </message>
    <message>
      <source>Discharging efficiency</source>
      <translation>Entladewirkungsgrad</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Bildkreis</translation>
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
      <source>Dome</source>
      <translation>Kuppel</translation>
    </message>
    <message>
      <source>Doubtful: {count}</source>
      <translation>Zweifelhaft: {count}</translation>
    </message>
    <message>
      <source>Doubtful: {number} of {count}</source>
      <translation>Zweifelhaft: {number} von {count}</translation>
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
      <source>Drag around the middle until the compass fits the photo.</source>
      <translation>Ziehen Sie um die Mitte, bis der Kompass zum Foto passt.</translation>
    </message>
    <message>
      <source>Drag the circle's edge to resize it, or its inside to move it onto the rim.</source>
      <translation>Ziehen Sie am Rand des Kreises, um die Größe zu ändern, oder innen, um ihn auf den Bildrand zu schieben.</translation>
    </message>
    <message>
      <source>Draws assessed points in one of the ready styles, with map tips and a tidy form.
The classes are fixed, so that any two maps compare, and the layer looks the same for a colleague without the plugin.</source>
      <translation>Zeichnet bewertete Punkte in einem der fertigen Stile, mit Kartenhinweisen und einem übersichtlichen Formular.
Die Klassen sind fest, sodass alle Karten vergleichbar sind, und der Layer sieht auch ohne die Erweiterung gleich aus.</translation>
    </message>
    <message>
      <source>E</source>
      <translation>O</translation>
    </message>
    <message>
      <source>Each array's, clockwise from true north: 90 is east, 180 south. Empty: its field azimuth if it has one, else each point keeps its own.</source>
      <translation>Je Modulfeld, im Uhrzeigersinn ab geografisch Nord: 90 ist Ost, 180 Süd. Leer: dessen Feld azimuth, falls vorhanden, sonst behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>Each array's, from 0 (level) to 90. Empty: its field tilt if it has one, else each point keeps its own.</source>
      <translation>Je Modulfeld, von 0 (waagerecht) bis 90. Leer: dessen Feld tilt, falls vorhanden, sonst behält jeder Punkt seinen Wert.</translation>
    </message>
    <message>
      <source>Each with the reason.</source>
      <translation>Jeweils mit dem Grund.</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Bearbeitet</translation>
    </message>
    <message>
      <source>Empty: Solar shading report.</source>
      <translation>Leer: Verschattungsbericht.</translation>
    </message>
    <message>
      <source>Energy unmet</source>
      <translation>Ungedeckte Energie</translation>
    </message>
    <message>
      <source>Export corrected masks</source>
      <translation>Korrigierte Masken exportieren</translation>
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
      <source>Fail</source>
      <translation>Nicht erfüllt</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Fehler</translation>
    </message>
    <message>
      <source>Failed (see the note)</source>
      <translation>Fehlgeschlagen (siehe Hinweis)</translation>
    </message>
    <message>
      <source>Field of view (°)</source>
      <translation>Bildwinkel (°)</translation>
    </message>
    <message>
      <source>Figures are for</source>
      <translation>Werte gelten für</translation>
    </message>
    <message>
      <source>Find the photos…</source>
      <translation>Fotos suchen…</translation>
    </message>
    <message>
      <source>Fisheye disk</source>
      <translation>Fischaugen-Bildkreis</translation>
    </message>
    <message>
      <source>Fisheye photos are mirrored</source>
      <translation>Fischaugenfotos sind gespiegelt</translation>
    </message>
    <message>
      <source>Fisheye views</source>
      <translation>Fischaugenansichten</translation>
    </message>
    <message>
      <source>Fits a lens file to 10 to 20 photos of a flat checkerboard.
Show the board in every part of the disk, close to the rim too, and at different slants. A picture beside the lens file shows where the corners lay and their errors; the log names the photos that were dropped.</source>
      <translation>Bestimmt eine Objektivdatei aus 10 bis 20 Fotos eines ebenen Schachbretts.
Zeigen Sie das Brett in jedem Teil des Bildkreises, auch nahe am Rand, und verschieden gekippt. Ein Bild neben der Objektivdatei zeigt die Lage der Ecken und ihre Fehler; das Protokoll nennt die verworfenen Fotos.</translation>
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
      <source>For Mapillary and Google: headers called key and, for signing, secret.</source>
      <translation>Für Mapillary und Google: Header namens key und, zum Signieren, secret.</translation>
    </message>
    <message>
      <source>For a large survey: only the map, the tables and the method.</source>
      <translation>Für große Erhebungen: nur Karte, Tabellen und Methode.</translation>
    </message>
    <message>
      <source>For cameras without GPS: a table of photo, latitude, longitude, time and heading, or a track.</source>
      <translation>Für Kameras ohne GPS: eine Tabelle mit den Spalten photo, latitude, longitude, time und heading, oder ein Track.</translation>
    </message>
    <message>
      <source>For files that name no position. South is negative.</source>
      <translation>Für Dateien ohne Position. Süd ist negativ.</translation>
    </message>
    <message>
      <source>For files that name no position. West is negative.</source>
      <translation>Für Dateien ohne Position. West ist negativ.</translation>
    </message>
    <message>
      <source>For fisheye pictures that have east on the right when north is at the top.</source>
      <translation>Für Fischaugenbilder, bei denen Ost rechts liegt, wenn Nord oben ist.</translation>
    </message>
    <message>
      <source>For google: a run that needs more says how many and buys nothing. 0 only counts them.</source>
      <translation>Für google: Ein Lauf, der mehr braucht, nennt die Zahl und kauft nichts. 0 zählt sie nur.</translation>
    </message>
    <message>
      <source>For pairs of azimuth and height. north: east is 90. south: east is -90, as in PV*SOL. equator: east is -90, as in PVsyst. auto tells them apart where it can.</source>
      <translation>Für Paare aus Azimut und Höhe. north: Ost ist 90. south: Ost ist -90, wie in PV*SOL. equator: Ost ist -90, wie in PVsyst. auto unterscheidet sie, wo es möglich ist.</translation>
    </message>
    <message>
      <source>For the style month: 1 is January.</source>
      <translation>Für den Stil month: 1 ist Januar.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>From 0 (level) to 90. Empty: each point keeps its own.</source>
      <translation>Von 0 (waagerecht) bis 90. Leer: Jeder Punkt behält seinen Wert.</translation>
    </message>
    <message>
      <source>From 0 (level) to 90. Empty: that of the site's best unshaded plane.</source>
      <translation>Von 0 (waagerecht) bis 90. Leer: die der besten unverschatteten Ebene des Standorts.</translation>
    </message>
    <message>
      <source>From 128 to 4096.</source>
      <translation>Von 128 bis 4096.</translation>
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
      <source>From sunset to sunrise. Empty: the same as by day.</source>
      <translation>Von Sonnenuntergang bis Sonnenaufgang. Leer: wie am Tag.</translation>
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
      <source>Getting the weather…</source>
      <translation>Wetterdaten werden geladen…</translation>
    </message>
    <message>
      <source>Gives assessed points new figures for another plane, heading or weather, from their stored domes. It needs neither the photos nor the model.
Each point keeps its plane, heading, weather source and albedo unless you give new ones, here or by typing them into its row. Angles may be expressions: "heading" + 90 turns every point by a quarter.</source>
      <translation>Berechnet für bewertete Punkte aus ihren gespeicherten Kuppeln neue Werte für eine andere Ebene, Bildrichtung oder Wetterquelle. Weder die Fotos noch das Modell sind nötig.
Jeder Punkt behält Ebene, Bildrichtung, Wetterquelle und Albedo, sofern Sie nicht hier oder in seiner Zeile neue angeben. Winkel dürfen Ausdrücke sein: "heading" + 90 dreht jeden Punkt um eine Vierteldrehung.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. The source google runs only if you state that your own agreement allows it.</source>
      <translation>Googles Standardbedingungen schränken das Ableiten von Daten aus Street View ein. Die Quelle google läuft nur, wenn Sie erklären, dass Ihr eigener Vertrag es erlaubt.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Bildrichtung</translation>
    </message>
    <message>
      <source>Heading (°)</source>
      <translation>Bildrichtung (°)</translation>
    </message>
    <message>
      <source>Heading: the azimuth of the picture's top edge</source>
      <translation>Bildrichtung: der Azimut der oberen Bildkante</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Höhe</translation>
    </message>
    <message>
      <source>Height of the points (m)</source>
      <translation>Höhe der Punkte (m)</translation>
    </message>
    <message>
      <source>Height of what is planned (m)</source>
      <translation>Höhe des Geplanten (m)</translation>
    </message>
    <message>
      <source>Highest: point {number}</source>
      <translation>Höchster Wert: Punkt {number}</translation>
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
      <source>Hours unmet</source>
      <translation>Ungedeckte Stunden</translation>
    </message>
    <message>
      <source>How far a fisheye photo's right edge was raised, or a panorama's right side lowered.</source>
      <translation>Wie weit die rechte Kante eines Fischaugenfotos angehoben oder die rechte Seite eines Panoramas abgesenkt war.</translation>
    </message>
    <message>
      <source>How far a fisheye photo's top edge, or a panorama's centre, was raised.</source>
      <translation>Wie weit die obere Kante eines Fischaugenfotos oder die Mitte eines Panoramas angehoben war.</translation>
    </message>
    <message>
      <source>How far from a point its panorama may be, from 1 to 200. Beyond about 15 it may be of another street.</source>
      <translation>Wie weit das Panorama vom Punkt entfernt sein darf, von 1 bis 200. Ab etwa 15 kann es eine andere Straße zeigen.</translation>
    </message>
    <message>
      <source>How the figures are made</source>
      <translation>Wie die Werte entstehen</translation>
    </message>
    <message>
      <source>How the fisheye lens maps angles to the picture.</source>
      <translation>Wie das Fischaugenobjektiv Winkel auf das Bild abbildet.</translation>
    </message>
    <message>
      <source>Hurts most in</source>
      <translation>Wirkt am stärksten</translation>
    </message>
    <message>
      <source>Id of each array</source>
      <translation>ID jedes Modulfelds</translation>
    </message>
    <message>
      <source>Import horizons</source>
      <translation>Horizonte importieren</translation>
    </message>
    <message>
      <source>In the dialog, {name} is “{label}”.</source>
      <translation>Im Dialog heißt {name} „{label}“.</translation>
    </message>
    <message>
      <source>Inner corners of the board</source>
      <translation>Innere Ecken des Bretts</translation>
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
      <source>Installing…</source>
      <translation>Installation läuft…</translation>
    </message>
    <message>
      <source>Its rated power.</source>
      <translation>Seine Nennleistung.</translation>
    </message>
    <message>
      <source>Its whole capacity: amp-hours times volts.</source>
      <translation>Ihre gesamte Kapazität: Amperestunden mal Volt.</translation>
    </message>
    <message>
      <source>Judge by</source>
      <translation>Beurteilen nach</translation>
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
      <source>Latitude</source>
      <translation>Breitengrad</translation>
    </message>
    <message>
      <source>Latitude (°)</source>
      <translation>Breitengrad (°)</translation>
    </message>
    <message>
      <source>Layers under the map</source>
      <translation>Hintergrundlayer der Karte</translation>
    </message>
    <message>
      <source>Leave out the points' own pages</source>
      <translation>Seiten der einzelnen Punkte weglassen</translation>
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
      <source>Light on the plane</source>
      <translation>Einstrahlung auf die Ebene</translation>
    </message>
    <message>
      <source>Light on the plane, mean</source>
      <translation>Einstrahlung auf die Ebene, Mittel</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Grenzen</translation>
    </message>
    <message>
      <source>Lines are sun paths.</source>
      <translation>Die Linien sind Sonnenbahnen.</translation>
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
      <source>Longitude</source>
      <translation>Längengrad</translation>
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
      <source>Lowest allowed charge</source>
      <translation>Kleinster zulässiger Ladezustand</translation>
    </message>
    <message>
      <source>Lowest charge</source>
      <translation>Niedrigster Ladezustand</translation>
    </message>
    <message>
      <source>Lowest: point {number}</source>
      <translation>Niedrigster Wert: Punkt {number}</translation>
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
      <source>Mask</source>
      <translation>Maske</translation>
    </message>
    <message>
      <source>Mask confidence</source>
      <translation>Konfidenz der Maske</translation>
    </message>
    <message>
      <source>Mask quality</source>
      <translation>Maskenqualität</translation>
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
      <source>Mean TSRF</source>
      <translation>TSRF, Mittel</translation>
    </message>
    <message>
      <source>Mean access</source>
      <translation>Zugang, Mittel</translation>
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
      <source>Measure</source>
      <translation>Kenngröße</translation>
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
      <source>Mismatch within a partly shaded string of panels is not modelled, and usually makes the electrical loss larger. Real years differ from a typical one. The figures are estimates, not a guarantee of yield or an approval by any incentive programme.</source>
      <translation>Mismatch in einem teilverschatteten Modulstrang wird nicht modelliert und vergrößert meist den elektrischen Verlust. Reale Jahre weichen von einem typischen ab. Die Werte sind Schätzungen, keine Ertragsgarantie und keine Anerkennung durch ein Förderprogramm.</translation>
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
      <source>Monthly bars</source>
      <translation>Monatsbalken</translation>
    </message>
    <message>
      <source>Months</source>
      <translation>Monate</translation>
    </message>
    <message>
      <source>Months for the best plane</source>
      <translation>Monate für die beste Ebene</translation>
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
      <source>More scales find finer twigs and take longer.</source>
      <translation>Mehr Auflösungsstufen finden feinere Zweige und dauern länger.</translation>
    </message>
    <message>
      <source>Most billable requests</source>
      <translation>Höchstzahl kostenpflichtiger Anfragen</translation>
    </message>
    <message>
      <source>Moves and resizes the circle of a fisheye photo</source>
      <translation>Verschiebt und skaliert den Bildkreis eines Fischaugenfotos</translation>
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
      <source>Name of each point</source>
      <translation>Name jedes Punkts</translation>
    </message>
    <message>
      <source>Next doubtful point, worst first</source>
      <translation>Nächster zweifelhafter Punkt, schlechteste zuerst</translation>
    </message>
    <message>
      <source>Night load (W)</source>
      <translation>Nachtlast (W)</translation>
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
      <source>No mask was written. Correct points in the Inspector and save them first.</source>
      <translation>Es wurde keine Maske geschrieben. Korrigieren und speichern Sie zuerst Punkte im Inspektor.</translation>
    </message>
    <message>
      <source>No obstacle in the photo takes even 0.1 % of the light.</source>
      <translation>Kein Hindernis im Foto nimmt auch nur 0,1 % der Einstrahlung.</translation>
    </message>
    <message>
      <source>No point has a position, so there is no map.</source>
      <translation>Kein Punkt hat eine Position, daher gibt es keine Karte.</translation>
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
      <source>North</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>North from</source>
      <translation>Herkunft der Nordrichtung</translation>
    </message>
    <message>
      <source>North is set. From this far, the position's error may put it {angle}° out.</source>
      <translation>Nord ist gesetzt. Bei dieser Entfernung kann der Positionsfehler es um {angle}° verfälschen.</translation>
    </message>
    <message>
      <source>North is unknown. Set it with the North tool.</source>
      <translation>Nord ist unbekannt. Setzen Sie es mit dem Werkzeug Nord.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Hinweis</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Hinweise</translation>
    </message>
    <message>
      <source>Now click the same landmark on the map.</source>
      <translation>Klicken Sie nun in der Karte auf dieselbe Landmarke.</translation>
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
      <source>Of the hours, such as Asia/Tokyo or +05:30, always without daylight saving. Empty: each point's own civil zone.</source>
      <translation>Für die Stunden, etwa Asia/Tokyo oder +05:30, stets ohne Sommerzeit. Leer: die gesetzliche Zeitzone jedes Punkts.</translation>
    </message>
    <message>
      <source>Off-grid battery</source>
      <translation>Batterie einer Inselanlage</translation>
    </message>
    <message>
      <source>Offset of the heading tag (°)</source>
      <translation>Versatz des Richtungs-Tags (°)</translation>
    </message>
    <message>
      <source>Older than {oldest}</source>
      <translation>Älter als {oldest}</translation>
    </message>
    <message>
      <source>Open solid angle</source>
      <translation>Freier Raumwinkel</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Umriss</translation>
    </message>
    <message>
      <source>PNG masks, white for sky, used instead of the model for photos of the same relative path and stem.</source>
      <translation>PNG-Masken, weiß für Himmel, die für Fotos mit gleichem relativem Pfad und Namensstamm das Modell ersetzen.</translation>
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
      <source>Panel tilt (°)</source>
      <translation>Modulneigung (°)</translation>
    </message>
    <message>
      <source>Panoramas to fisheye views</source>
      <translation>Panoramen zu Fischaugenansichten</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Erfüllt</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>Foto</translation>
    </message>
    <message>
      <source>Photo field</source>
      <translation>Fotofeld</translation>
    </message>
    <message>
      <source>Photos and masks</source>
      <translation>Fotos und Masken</translation>
    </message>
    <message>
      <source>Photos that follow one another, this close and of the same view, become one point whose sky is sky in all of them. 0 merges nothing.</source>
      <translation>Aufeinanderfolgende Fotos, die so nah beieinander liegen und dasselbe zeigen, werden zu einem Punkt; Himmel ist, was in allen Himmel ist. 0 führt nichts zusammen.</translation>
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
      <source>Plane and north</source>
      <translation>Ebene und Nord</translation>
    </message>
    <message>
      <source>Plane from</source>
      <translation>Herkunft der Ebene</translation>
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
      <source>Points that matched nothing</source>
      <translation>Nicht zugeordnete Punkte</translation>
    </message>
    <message>
      <source>Points with a battery</source>
      <translation>Punkte mit Batterie</translation>
    </message>
    <message>
      <source>Points with photos</source>
      <translation>Punkte mit Fotos</translation>
    </message>
    <message>
      <source>Points with sun figures</source>
      <translation>Punkte mit Solarwerten</translation>
    </message>
    <message>
      <source>Points without sun figures</source>
      <translation>Punkte ohne Solarwerte</translation>
    </message>
    <message>
      <source>Points without sun figures: {count}. They are in no mean; the notes say why.</source>
      <translation>Punkte ohne Solarwerte: {count}. Sie gehen in kein Mittel ein; die Hinweise nennen den Grund.</translation>
    </message>
    <message>
      <source>Polygon</source>
      <translation>Polygon</translation>
    </message>
    <message>
      <source>Polygons or lines. Without them, the points are summed up by their id alone.</source>
      <translation>Polygone oder Linien. Ohne sie werden die Punkte allein nach ihrer ID zusammengefasst.</translation>
    </message>
    <message>
      <source>Polygons with heights. They stand on level ground and are solid all year.</source>
      <translation>Polygone mit Höhen. Sie stehen auf ebenem Boden und sind ganzjährig undurchsichtig.</translation>
    </message>
    <message>
      <source>Position error</source>
      <translation>Positionsfehler</translation>
    </message>
    <message>
      <source>Positions (CSV or GPX)</source>
      <translation>Positionen (CSV oder GPX)</translation>
    </message>
    <message>
      <source>Positions (CSV)</source>
      <translation>Positionen (CSV)</translation>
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
      <source>Previous doubtful point</source>
      <translation>Vorheriger zweifelhafter Punkt</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Anbieter</translation>
    </message>
    <message>
      <source>QGIS's Python has no pip. Install your system's python3-pip, then restart QGIS.</source>
      <translation>Das Python von QGIS hat kein pip. Installieren Sie python3-pip Ihres Systems und starten Sie QGIS neu.</translation>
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
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Ranks each point's obstacles by the light and yield that they cost, as wedges that point at them on the map.
To ask what if, clear a sector, put bare crowns in leaf, or add planned buildings and trees. The changed points become a new layer with each one's gain, and the wedges then show what is left. The input is never changed.
A photo cannot show what stands behind an obstacle, so its removal may gain less.</source>
      <translation>Ordnet die Hindernisse jedes Punkts nach der Einstrahlung und dem Ertrag, die sie kosten, als Sektoren, die in der Karte auf sie zeigen.
Für ein Szenario räumen Sie einen Sektor frei, belauben kahle Kronen oder fügen geplante Gebäude und Bäume hinzu. Die geänderten Punkte bilden einen neuen Layer mit dem jeweiligen Gewinn, und die Sektoren zeigen dann, was übrig bleibt. Die Eingabe wird nie verändert.
Ein Foto zeigt nicht, was hinter einem Hindernis steht; dessen Entfernung kann daher weniger bringen.</translation>
    </message>
    <message>
      <source>Reading the photo…</source>
      <translation>Foto wird gelesen…</translation>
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
      <source>Redo</source>
      <translation>Wiederholen</translation>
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
      <source>Revert</source>
      <translation>Zurücksetzen</translation>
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
      <source>Runs an off-grid system hour by hour at each assessed point, and gives its lowest charge, the hours and energy unmet, and the smallest battery that lasts.
The load is constant, a day and a night load, or a table of 24 hours in local standard time. It needs real weather. A typical year leaves out the worst winters, and a battery loses capacity to cold and age, so allow a margin; nasa gives three real years.</source>
      <translation>Simuliert an jedem bewerteten Punkt eine Inselanlage Stunde für Stunde und liefert den niedrigsten Ladezustand, die ungedeckten Stunden und Energiemengen sowie die kleinste ausreichende Batterie.
Die Last ist konstant, eine Tag- und eine Nachtlast oder ein Profil aus 24 Stunden in örtlicher Normalzeit. Echte Wetterdaten sind nötig. Ein typisches Jahr lässt die schlechtesten Winter aus, und eine Batterie verliert durch Kälte und Alter an Kapazität; planen Sie daher eine Reserve ein. nasa liefert drei reale Jahre.</translation>
    </message>
    <message>
      <source>S</source>
      <translation>S</translation>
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
      <source>See-through crowns count as solid in the months in leaf.</source>
      <translation>Lichte Kronen gelten in den Monaten mit Laub als undurchsichtig.</translation>
    </message>
    <message>
      <source>Seen from below, with obstacles tinted.</source>
      <translation>Von unten gesehen, Hindernisse eingefärbt.</translation>
    </message>
    <message>
      <source>Segment photos</source>
      <translation>Fotos segmentieren</translation>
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
      <source>Share of the year's light that it takes</source>
      <translation>Anteil der Jahreseinstrahlung, den es nimmt</translation>
    </message>
    <message>
      <source>Side of the views (px)</source>
      <translation>Kantenlänge der Ansichten (px)</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Größe</translation>
    </message>
    <message>
      <source>Sky</source>
      <translation>Himmel</translation>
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
      <source>Sky view factor only (see the note)</source>
      <translation>Nur Himmelssichtfaktor (siehe Hinweis)</translation>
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
      <source>Sky view factor: the open share of the sky, as a level surface sees it.</source>
      <translation>Himmelssichtfaktor: der freie Anteil des Himmels, wie ihn eine waagerechte Fläche sieht.</translation>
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
      <source>SkyShade's Python packages</source>
      <translation>Python-Pakete von SkyShade</translation>
    </message>
    <message>
      <source>Skyline and costliest obstacles</source>
      <translation>Horizontlinie und verlustreichste Hindernisse</translation>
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
      <source>Solar access</source>
      <translation>Solar­zugang</translation>
    </message>
    <message>
      <source>Solar access at most</source>
      <translation>Solarzugang höchstens</translation>
    </message>
    <message>
      <source>Solar access by month (%)</source>
      <translation>Solarzugang nach Monat (%)</translation>
    </message>
    <message>
      <source>Solar access is the share of a year's light that the shade leaves to a panel.</source>
      <translation>Der Solarzugang ist der Anteil der Jahreseinstrahlung, den der Schatten einem Modul lässt.</translation>
    </message>
    <message>
      <source>Solar access on the best unshaded plane</source>
      <translation>Solarzugang auf der besten unverschatteten Ebene</translation>
    </message>
    <message>
      <source>Solar access on the given plane</source>
      <translation>Solarzugang auf der angegebenen Ebene</translation>
    </message>
    <message>
      <source>Solar access on the given plane, else on the best unshaded one</source>
      <translation>Solarzugang auf der angegebenen, sonst auf der besten unverschatteten Ebene</translation>
    </message>
    <message>
      <source>Solar access, TSRF, sky view factor, PV yield, one month's shade, monthly bars on the points, or their quality.</source>
      <translation>Solarzugang, TSRF, Himmelssichtfaktor, PV-Ertrag, Verschattung eines Monats, Monatsbalken an den Punkten oder deren Qualität.</translation>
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
      <source>Solar access: the year's light on the panel with shade, over that without shade.</source>
      <translation>Solarzugang: die Jahreseinstrahlung auf das Modul mit Schatten, geteilt durch die ohne Schatten.</translation>
    </message>
    <message>
      <source>Solar shading report</source>
      <translation>Verschattungsbericht</translation>
    </message>
    <message>
      <source>Some load is unmet</source>
      <translation>Last teilweise ungedeckt</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>In Ordnung</translation>
    </message>
    <message>
      <source>Sound, edited</source>
      <translation>In Ordnung, bearbeitet</translation>
    </message>
    <message>
      <source>Source of panoramas</source>
      <translation>Quelle der Panoramen</translation>
    </message>
    <message>
      <source>Spacing along lines (m)</source>
      <translation>Abstand entlang der Linien (m)</translation>
    </message>
    <message>
      <source>State</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Status</translation>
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
      <source>Such as 4-10. Empty: 5-10 in the north, 11-4 in the south, all year in the tropics.</source>
      <translation>Etwa 4-10. Leer: 5-10 im Norden, 11-4 im Süden, ganzjährig in den Tropen.</translation>
    </message>
    <message>
      <source>Summarise by array</source>
      <translation>Nach Modulfeld zusammenfassen</translation>
    </message>
    <message>
      <source>Summed-up arrays</source>
      <translation>Zusammengefasste Modulfelder</translation>
    </message>
    <message>
      <source>Sums assessed points up by array, roof, street or district: count, mean and worst point, monthly means, rank and verdict.
A point goes to the array that has its id, else to the nearest within the snap distance. It is worked out again on that array's own tilt and azimuth, if it has them.
An array passes or fails only on a plane that you gave, and never passes while one of its points lacks figures. A verdict is no approval by any incentive programme.</source>
      <translation>Fasst bewertete Punkte nach Modulfeld, Dach, Straße oder Stadtteil zusammen: Anzahl, Mittel und schlechtester Punkt, Monatsmittel, Rang und Urteil.
Ein Punkt gehört zum Modulfeld mit seiner ID, sonst zum nächsten innerhalb des Fangabstands. Er wird mit Neigung und Azimut dieses Modulfelds neu berechnet, falls es welche hat.
Ein Urteil gibt es nur für eine von Ihnen angegebene Ebene, und ein Modulfeld besteht nie, solange einem seiner Punkte Werte fehlen. Ein Urteil ist keine Anerkennung durch ein Förderprogramm.</translation>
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
      <source>TSRF</source>
      <translation>TSRF</translation>
    </message>
    <message>
      <source>TSRF (total solar resource fraction): the same light over that on the best tilt and azimuth without shade. It counts orientation as well as shade.</source>
      <translation>TSRF (Anteil am gesamten Solarpotenzial): dieselbe Einstrahlung, geteilt durch die bei bester Neigung und bestem Azimut ohne Schatten. Er erfasst Ausrichtung und Verschattung.</translation>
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
      <source>Terms</source>
      <translation>Begriffe</translation>
    </message>
    <message>
      <source>The angle across a fisheye photo's visible rim. Clip-on lenses run from 150° to 235°. Not needed for panoramas, or with a lens file.</source>
      <translation>Der Winkel über den sichtbaren Rand eines Fischaugenfotos. Aufsteckobjektive reichen von 150° bis 235°. Nicht nötig bei Panoramen oder mit einer Objektivdatei.</translation>
    </message>
    <message>
      <source>The angle across the views.</source>
      <translation>Der Bildwinkel der Ansichten.</translation>
    </message>
    <message>
      <source>The array's worst point, or the mean of its points.</source>
      <translation>Der schlechteste Punkt des Modulfelds oder das Mittel seiner Punkte.</translation>
    </message>
    <message>
      <source>The azimuth of a fisheye photo's top edge, or of a panorama's centre column. Empty: from the sun, else from the photo's tag.</source>
      <translation>Der Azimut der oberen Kante eines Fischaugenfotos oder der mittleren Spalte eines Panoramas. Leer: aus der Sonne, sonst aus dem Tag des Fotos.</translation>
    </message>
    <message>
      <source>The azimuth of the photo's top edge or centre column. Empty: each point keeps its own.</source>
      <translation>Der Azimut der oberen Kante oder der mittleren Spalte des Fotos. Leer: Jeder Punkt behält seinen Wert.</translation>
    </message>
    <message>
      <source>The battery lasts</source>
      <translation>Die Batterie reicht</translation>
    </message>
    <message>
      <source>The client and the site.</source>
      <translation>Der Kunde und der Standort.</translation>
    </message>
    <message>
      <source>The corners where four squares meet: a board of 9 by 7 squares is 8x6.</source>
      <translation>Die Ecken, an denen vier Felder zusammenstoßen: Ein Brett aus 9 mal 7 Feldern ist 8x6.</translation>
    </message>
    <message>
      <source>The costliest are kept.</source>
      <translation>Die verlustreichsten werden behalten.</translation>
    </message>
    <message>
      <source>The dome is shown without its photo.</source>
      <translation>Die Kuppel wird ohne ihr Foto gezeigt.</translation>
    </message>
    <message>
      <source>The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.</source>
      <translation>Das früheste zulässige Datum, etwa 2022, 2022-05 oder 2022-05-30.</translation>
    </message>
    <message>
      <source>The field that holds each photo's path.</source>
      <translation>Das Feld mit dem Pfad jedes Fotos.</translation>
    </message>
    <message>
      <source>The field {field} is not used. To use it, give its name as “{label}”.</source>
      <translation>Das Feld {field} wird nicht verwendet. Geben Sie dazu seinen Namen bei „{label}“ an.</translation>
    </message>
    <message>
      <source>The first is on top. Empty: the project's visible base maps.</source>
      <translation>Der erste liegt oben. Leer: die sichtbaren Hintergrundkarten des Projekts.</translation>
    </message>
    <message>
      <source>The input is no layer of points or lines. Make one first, with Centroids, Boundary or Create points layer from table.</source>
      <translation>Die Eingabe ist kein Punkt- oder Linienlayer. Erzeugen Sie zuerst einen, mit Zentroide, Begrenzung oder Punktlayer aus Tabelle erzeugen.</translation>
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
      <source>The layer is no writable GeoPackage, so only a project keeps its style.</source>
      <translation>Der Layer ist kein beschreibbares GeoPackage, daher behält nur ein Projekt seinen Stil.</translation>
    </message>
    <message>
      <source>The layer then opens with this style in any project.</source>
      <translation>Der Layer öffnet sich dann in jedem Projekt mit diesem Stil.</translation>
    </message>
    <message>
      <source>The months allowed, such as 5-9 or Nov-Mar. Empty: any, but of pictures that are about equally near, one with the trees in leaf.</source>
      <translation>Die erlaubten Monate, etwa 5-9 oder Nov-Mar. Leer: alle, doch von etwa gleich nahen Bildern eines mit belaubten Bäumen.</translation>
    </message>
    <message>
      <source>The most it delivers. Empty: none.</source>
      <translation>Seine höchste Abgabeleistung. Leer: unbegrenzt.</translation>
    </message>
    <message>
      <source>The output of Summarise, for the map and a table.</source>
      <translation>Die Ausgabe von „Nach Modulfeld zusammenfassen“, für die Karte und eine Tabelle.</translation>
    </message>
    <message>
      <source>The output {layer} has unsaved edits. Choose another output.</source>
      <translation>Die Ausgabe {layer} hat ungespeicherte Änderungen. Wählen Sie eine andere Ausgabe.</translation>
    </message>
    <message>
      <source>The output {layer} holds corrections made by hand, at {count} of its points, which this run would lose. Choose another output, or use Recalculate for new figures.</source>
      <translation>Die Ausgabe {layer} enthält an {count} ihrer Punkte Handkorrekturen, die bei diesem Lauf verloren gingen. Wählen Sie eine andere Ausgabe, oder „Neu berechnen“ für neue Werte.</translation>
    </message>
    <message>
      <source>The packages could not be installed: {error}</source>
      <translation>Die Pakete konnten nicht installiert werden: {error}</translation>
    </message>
    <message>
      <source>The point is as it was assessed. Save to store that, or undo.</source>
      <translation>Der Punkt ist wieder wie bei der Bewertung. Speichern Sie das, oder machen Sie es rückgängig.</translation>
    </message>
    <message>
      <source>The point is no longer in the layer, or a filter hides it.</source>
      <translation>Der Punkt ist nicht mehr im Layer, oder ein Filter blendet ihn aus.</translation>
    </message>
    <message>
      <source>The projection of the views.</source>
      <translation>Die Projektion der Ansichten.</translation>
    </message>
    <message>
      <source>The sector is open above this; 0 removes all that is in it. A number, or the name of a field.</source>
      <translation>Darüber ist der Sektor frei; 0 entfernt alles darin. Eine Zahl oder ein Feldname.</translation>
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
      <source>The share of light that the ground reflects. Empty: each point keeps its own.</source>
      <translation>Der Anteil des Lichts, den der Boden reflektiert. Leer: Jeder Punkt behält seinen Wert.</translation>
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
      <source>The share of the stored energy that reaches the load.</source>
      <translation>Der Anteil der gespeicherten Energie, der die Last erreicht.</translation>
    </message>
    <message>
      <source>The size of the pages.</source>
      <translation>Das Seitenformat.</translation>
    </message>
    <message>
      <source>The stored sky; the photo is not at hand.</source>
      <translation>Der gespeicherte Himmel; das Foto liegt nicht vor.</translation>
    </message>
    <message>
      <source>The tilt and azimuth that get most light in this shade</source>
      <translation>Neigung und Azimut mit der meisten Einstrahlung bei dieser Verschattung</translation>
    </message>
    <message>
      <source>The weather file {name}.</source>
      <translation>Die Wetterdatei {name}.</translation>
    </message>
    <message>
      <source>The zone of a camera clock that names none, such as Europe/Paris or +05:30.</source>
      <translation>Die Zeitzone einer Kamerauhr, die keine angibt, etwa Europe/Paris oder +05:30.</translation>
    </message>
    <message>
      <source>They show a direction: a photo does not tell how far away an obstacle is.</source>
      <translation>Sie zeigen eine Richtung: Ein Foto verrät nicht, wie weit ein Hindernis entfernt ist.</translation>
    </message>
    <message>
      <source>This is a what-if: the figures include changes that are not in the photos.</source>
      <translation>Dies ist ein Szenario: Die Werte enthalten Änderungen, die nicht in den Fotos sind.</translation>
    </message>
    <message>
      <source>Threshold (0 to 1)</source>
      <translation>Schwellenwert (0 bis 1)</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>Neigung</translation>
    </message>
    <message>
      <source>Tilt / azimuth</source>
      <translation>Neigung / Azimut</translation>
    </message>
    <message>
      <source>Tilt and orientation factor</source>
      <translation>Neigungs- und Ausrichtungsfaktor</translation>
    </message>
    <message>
      <source>Tilt is from level. Azimuth is clockwise from true north: 90° is east, 180° south.</source>
      <translation>Die Neigung zählt ab der Waagerechten, der Azimut im Uhrzeigersinn ab geografisch Nord: 90° ist Ost, 180° Süd.</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Zeitzone</translation>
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
      <source>To elevation</source>
      <translation>Bis Höhenwinkel</translation>
    </message>
    <message>
      <source>To pass: {rule}. A verdict is no approval by any incentive programme.</source>
      <translation>Zu erfüllen: {rule}. Ein Urteil ist keine Anerkennung durch ein Förderprogramm.</translation>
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
      <source>Tries another plane. To store one, run Recalculate.</source>
      <translation>Probiert eine andere Ebene aus. Zum Speichern führen Sie „Neu berechnen“ aus.</translation>
    </message>
    <message>
      <source>Trying the packages inside QGIS…</source>
      <translation>Die Pakete werden in QGIS geprüft…</translation>
    </message>
    <message>
      <source>Turns 360° panoramas into level upward fisheye views that keep their geotag.
North is at the top and east on the left, as in a photo taken looking up. Where north cannot be found, the panorama's centre column is at the top and the view has no heading.</source>
      <translation>Wandelt 360°-Panoramen in waagerecht ausgerichtete, nach oben blickende Fischaugenansichten um, die ihr Geotag behalten.
Nord ist oben und Ost links, wie auf einem nach oben aufgenommenen Foto. Lässt sich Nord nicht bestimmen, liegt die mittlere Spalte des Panoramas oben, und die Ansicht hat keine Bildrichtung.</translation>
    </message>
    <message>
      <source>Turns a folder of geotagged fisheye photos or 360° panoramas into points with sky view factor, solar access and monthly shading coefficients.
Fisheye photos need the lens's field of view or a lens file. North comes from your heading, else from the sun in the photo, else from a tag that can be trusted; without it a point gets only its sky view factor.
Every photo gets a row, whose status and note say what went wrong. Save to a GeoPackage to keep the style, and the domes that Recalculate works from.</source>
      <translation>Macht aus einem Ordner mit geogetaggten Fischaugenfotos oder 360°-Panoramen Punkte mit Himmelssichtfaktor, Solarzugang und monatlichen Verschattungskoeffizienten.
Fischaugenfotos brauchen den Bildwinkel des Objektivs oder eine Objektivdatei. Nord ergibt sich aus Ihrer Bildrichtung, sonst aus der Sonne im Foto, sonst aus einem verlässlichen Tag; ohne Nord erhält ein Punkt nur seinen Himmelssichtfaktor.
Jedes Foto erhält eine Zeile, deren Status und Hinweis sagen, was schiefging. Speichern Sie in ein GeoPackage, um den Stil und die Kuppeln zu behalten, mit denen „Neu berechnen“ arbeitet.</translation>
    </message>
    <message>
      <source>Turns horizon files of SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which every other algorithm then takes like a photo's.
Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of its own, at the survey's position. For files that name no position, give a latitude and longitude or a table of positions.</source>
      <translation>Macht aus Horizontdateien von SunEye, PVGIS, PVsyst oder PV*SOL bewertete Punkte, die alle anderen Algorithmen wie die eines Fotos verarbeiten.
Geben Sie einen Ordner an oder tippen Sie den Pfad einer Datei ein. Jede Horizontlinie einer SunEye-Messung wird ein eigener Punkt an der Position der Messung. Geben Sie für Dateien ohne Position Breiten- und Längengrad oder eine Positionstabelle an.</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Offen</translation>
    </message>
    <message>
      <source>Underside of what is planned (m)</source>
      <translation>Unterkante des Geplanten (m)</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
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
      <source>What if: bare crowns are in leaf</source>
      <translation>Szenario: kahle Kronen sind belaubt</translation>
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
      <source>What if: planned buildings and trees</source>
      <translation>Szenario: geplante Gebäude und Bäume</translation>
    </message>
    <message>
      <source>What is ranked and judged: tsrf counts shade and orientation, access shade alone.</source>
      <translation>Wonach gereiht und beurteilt wird: tsrf erfasst Verschattung und Ausrichtung, access nur die Verschattung.</translation>
    </message>
    <message>
      <source>When the light is lost</source>
      <translation>Wann die Einstrahlung verloren geht</translation>
    </message>
    <message>
      <source>Where a crown begins, above the ground. A number, or the name of a field.</source>
      <translation>Wo eine Krone beginnt, über dem Boden. Eine Zahl oder ein Feldname.</translation>
    </message>
    <message>
      <source>Where it ends, going clockwise: 350 to 10 crosses north. A number, or the name of a field.</source>
      <translation>Wo er endet, im Uhrzeigersinn: 350 bis 10 kreuzt Nord. Eine Zahl oder ein Feldname.</translation>
    </message>
    <message>
      <source>Where photos that have moved are sought.</source>
      <translation>Wo verschobene Fotos gesucht werden.</translation>
    </message>
    <message>
      <source>Where relative paths start, if not at the project or the layer.</source>
      <translation>Wo relative Pfade beginnen, falls nicht beim Projekt oder beim Layer.</translation>
    </message>
    <message>
      <source>Where the sector starts, clockwise from true north. A number, or the name of a field.</source>
      <translation>Wo der Sektor beginnt, im Uhrzeigersinn ab geografisch Nord. Eine Zahl oder ein Feldname.</translation>
    </message>
    <message>
      <source>Why unmatched</source>
      <translation>Warum nicht zugeordnet</translation>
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
      <source>Worst access</source>
      <translation>Zugang, Minimum</translation>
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
      <source>Writes a PDF for the client: map, tables, a page for each point, and the method.
A point's page shows its photo with mask and sun paths, its shade by month and by hour, and its costliest obstacles. Add the output of Summarise for the arrays' verdicts.
It takes up to 300 points, or 5000 without their own pages.</source>
      <translation>Schreibt ein PDF für den Kunden: Karte, Tabellen, eine Seite je Punkt und die Methode.
Die Seite eines Punkts zeigt sein Foto mit Maske und Sonnenbahnen, seine Verschattung nach Monat und Stunde und seine verlustreichsten Hindernisse. Fügen Sie für die Urteile der Modulfelder die Ausgabe von „Nach Modulfeld zusammenfassen“ hinzu.
Möglich sind bis zu 300 Punkte, oder 5000 ohne eigene Seiten.</translation>
    </message>
    <message>
      <source>Writes each photo's sky mask, and an overlay that shows the mask, north and the sun's monthly paths.
A mask is a PNG, white for sky, of the square around a fisheye's disk or of a panorama's whole frame. Correct it in any paint program and give its folder to Assess photos. A mask that you have changed is never overwritten.</source>
      <translation>Schreibt die Himmelsmaske jedes Fotos und eine Überlagerung mit Maske, Nord und den monatlichen Sonnenbahnen.
Eine Maske ist ein PNG, weiß für Himmel, vom Quadrat um den Bildkreis eines Fischauges oder vom ganzen Panorama. Korrigieren Sie sie in einem beliebigen Malprogramm und geben Sie ihren Ordner bei „Fotos bewerten“ an. Eine von Ihnen geänderte Maske wird nie überschrieben.</translation>
    </message>
    <message>
      <source>Writes each point that was corrected in the Inspector as a square photo and its mask, to train the model on.
The pairs go into the folders photos and masks. The disk fills each square, and a panorama becomes its upward view.</source>
      <translation>Schreibt jeden im Inspektor korrigierten Punkt als quadratisches Foto mit Maske, um das Modell damit zu trainieren.
Die Paare kommen in die Ordner photos und masks. Der Bildkreis füllt jedes Quadrat, und ein Panorama wird zu seiner Ansicht nach oben.</translation>
    </message>
    <message>
      <source>Writes each point's horizon for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), SAM's shading tables, and its hourly irradiance.
Each point gets a folder, with a text that states every file's convention. A horizon line cannot show sky under a crown or an overhang: skyshade_export.csv says how much that changes each point's solar access.</source>
      <translation>Schreibt für jeden Punkt den Horizont für PVGIS, PVsyst, PV*SOL und HelioScope (als SunEye-Datei), die Verschattungstabellen von SAM und die stündliche Bestrahlungsstärke.
Jeder Punkt erhält einen Ordner mit einem Text, der die Konvention jeder Datei nennt. Eine Horizontlinie kann keinen Himmel unter einer Krone oder einem Überhang zeigen: skyshade_export.csv gibt an, wie stark das den Solarzugang jedes Punkts ändert.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Jahr</translation>
    </message>
    <message>
      <source>Yield lost a year</source>
      <translation>Ertragsverlust pro Jahr</translation>
    </message>
    <message>
      <source>Your name or company.</source>
      <translation>Ihr Name oder Ihre Firma.</translation>
    </message>
    <message>
      <source>Zoom in past 1:{scale} for the bars</source>
      <translation>Für die Balken näher als 1:{scale} heranzoomen</translation>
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
      <source>auto finds it; full says that it fills the frame; diagonal is a full-frame fisheye, whose field of view is across the diagonal; x,y,radius gives it in the upright photo's pixels.</source>
      <translation>auto findet ihn; full heißt, dass er das Bild ausfüllt; diagonal ist ein Vollformat-Fischauge, dessen Bildwinkel über die Diagonale gilt; x,y,radius gibt ihn in Pixeln des aufrechten Fotos an.</translation>
    </message>
    <message>
      <source>best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the year.</source>
      <translation>best_tilt und best_azim werden für diese Monate gesucht, etwa 11-2 oder Jun-Aug, oder für das Jahr (year).</translation>
    </message>
    <message>
      <source>best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the year. Empty: each point keeps its own.</source>
      <translation>best_tilt und best_azim werden für diese Monate gesucht, etwa 11-2 oder Jun-Aug, oder für das Jahr (year). Leer: Jeder Punkt behält seinen Wert.</translation>
    </message>
    <message>
      <source>equal leaves as much open sky at each azimuth as there really is; top follows the highest obstacle, as a SunEye does.</source>
      <translation>equal lässt bei jedem Azimut so viel freien Himmel, wie wirklich da ist; top folgt dem höchsten Hindernis, wie ein SunEye.</translation>
    </message>
    <message>
      <source>hatched: outside the photo</source>
      <translation>schraffiert: außerhalb des Fotos</translation>
    </message>
    <message>
      <source>kWh per kWp</source>
      <translation>kWh je kWp</translation>
    </message>
    <message>
      <source>kWh per kWp a year</source>
      <translation>kWh je kWp und Jahr</translation>
    </message>
    <message>
      <source>kWh per kWp: a year's AC energy for each kilowatt of crystalline panels, after shade, reflection, heat, the inverter and {losses} % of other losses.</source>
      <translation>kWh je kWp: die AC-Energie eines Jahres je Kilowatt kristalliner Module, nach Verschattung, Reflexion, Erwärmung, Wechselrichter und {losses} % sonstigen Verlusten.</translation>
    </message>
    <message>
      <source>kWh per m²</source>
      <translation>kWh je m²</translation>
    </message>
    <message>
      <source>kWh/kWp</source>
      <translation>kWh/kWp</translation>
    </message>
    <message>
      <source>keep leaves each point its own source.</source>
      <translation>keep lässt jedem Punkt seine eigene Quelle.</translation>
    </message>
    <message>
      <source>mask changed after the photo</source>
      <translation>Maske nach der Aufnahme geändert</translation>
    </message>
    <message>
      <source>north as given</source>
      <translation>Nord wie angegeben</translation>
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
      <source>panoramax needs no key; mapillary needs a free token; google needs your own key and agreement, and is billed.</source>
      <translation>panoramax braucht keinen Schlüssel; mapillary braucht ein kostenloses Token; google braucht Ihren eigenen Schlüssel und Vertrag und ist kostenpflichtig.</translation>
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
      <source>pvgis (NASA where it has no data), nasa, or the built-in clearsky, which is the default when working offline.</source>
      <translation>pvgis (NASA, wo es keine Daten hat), nasa oder das eingebaute clearsky, das im Offline-Betrieb die Vorgabe ist.</translation>
    </message>
    <message>
      <source>taken {date}</source>
      <translation>aufgenommen {date}</translation>
    </message>
    <message>
      <source>{package} is installed, but does not load in QGIS: {error}</source>
      <translation>{package} ist installiert, lässt sich in QGIS aber nicht laden: {error}</translation>
    </message>
    <message>
      <source>{photo} (edited)</source>
      <translation>{photo} (bearbeitet)</translation>
    </message>
  </context>
</TS>