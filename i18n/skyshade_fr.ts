<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr" sourcelanguage="en">
  <!-- Model-translated. Corrections from native speakers are welcome. -->
  <context>
    <name>SkyShade</name>
    <message>
      <source>* Not given in full: SkyShade chose the tilt, the azimuth or both.</source>
      <translation>* Indiqué en partie seulement : SkyShade a choisi l'inclinaison, l'azimut ou les deux.</translation>
    </message>
    <message>
      <source>24 rows of hour and watts, from the hour that starts at midnight in local standard time. It replaces both loads.</source>
      <translation>24 lignes d'heures et de watts, à partir de l'heure qui commence à minuit en heure normale locale. Remplace les deux consommations.</translation>
    </message>
    <message>
      <source>A PNG, JPEG or SVG picture for the first page.</source>
      <translation>Une image PNG, JPEG ou SVG pour la première page.</translation>
    </message>
    <message>
      <source>A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. It replaces the field of view and the projection.</source>
      <translation>Un étalonnage de SkyShade, OCamCalib, py-OCamCalib, py-omnicalib ou OpenCV fisheye. Il remplace l'angle de champ et la projection.</translation>
    </message>
    <message>
      <source>A cloudless year by Ineichen's model. It is not this place's weather.</source>
      <translation>Une année sans nuages selon le modèle d'Ineichen. Ce n'est pas la météo de ce lieu.</translation>
    </message>
    <message>
      <source>A cloudless year stands in for the weather, so it gives shares but no kWh.</source>
      <translation>Une année sans nuages tient lieu de météo : elle donne des proportions, mais pas de kWh.</translation>
    </message>
    <message>
      <source>A field of the arrays. Empty: the field named like the points' id, else name, else id.</source>
      <translation>Un attribut des champs PV. Vide : l'attribut du même nom que l'identifiant des points, sinon name, sinon id.</translation>
    </message>
    <message>
      <source>A field of the points. A point whose id is empty goes by its position.</source>
      <translation>Un attribut des points. Un point sans identifiant est rattaché d'après sa position.</translation>
    </message>
    <message>
      <source>A field. Empty: the photo's file name.</source>
      <translation>Un champ. Vide : le nom de fichier de la photo.</translation>
    </message>
    <message>
      <source>A figure holds for the spot and height of its photo, and for the obstacles as they were that day. Trees grow, and bare trees shade more once in leaf. Sky outside a photo counts as blocked. Light that walls reflect is left out.</source>
      <translation>Une valeur vaut pour l'emplacement et la hauteur de sa photo, et pour les obstacles tels qu'ils étaient ce jour-là. Les arbres poussent, et un arbre nu fait plus d'ombre une fois en feuilles. Le ciel hors de la photo compte comme masqué. La lumière réfléchie par les murs est négligée.</translation>
    </message>
    <message>
      <source>A horizon for pvgis, pvsyst, pvsol or suneye (which HelioScope reads), the shading tables of sam, hourly irradiance, or all of them.</source>
      <translation>Un horizon pour pvgis, pvsyst, pvsol ou suneye (que lit HelioScope), les tables d'ombrage de sam, l'éclairement horaire (irradiance), ou le tout (all).</translation>
    </message>
    <message>
      <source>A line gets a point at its start and after every such distance. At least 1.</source>
      <translation>Une ligne reçoit un point à son origine, puis à chaque intervalle de cette longueur. Au moins 1.</translation>
    </message>
    <message>
      <source>A model of your own, in place of the built-in one.</source>
      <translation>Votre propre modèle, à la place du modèle intégré.</translation>
    </message>
    <message>
      <source>A photo cannot show what stands behind an obstacle, so its removal may gain less.</source>
      <translation>Une photo ne montre pas ce qui se trouve derrière un obstacle : le supprimer peut donc rapporter moins.</translation>
    </message>
    <message>
      <source>A photo of the sky is taken at each point. Sky is told from obstacles, and the result is laid on a grid of half a degree, aligned to true north. The sun is then followed through a whole year in steps of five minutes. Direct light counts when the sun stands in open sky; diffuse light counts by the open sky that the panel faces, following Perez's model.</source>
      <translation>Une photo du ciel est prise en chaque point. Le ciel est distingué des obstacles, et le résultat est reporté sur une grille d'un demi-degré, alignée sur le nord géographique. Le soleil est ensuite suivi sur une année entière, par pas de cinq minutes. Le rayonnement direct compte quand le soleil est dans le ciel dégagé ; le diffus compte selon le ciel dégagé que voit le panneau, d'après le modèle de Perez.</translation>
    </message>
    <message>
      <source>A point outside every array goes to the nearest one within this distance. A phone's position errs by about 5 m.</source>
      <translation>Un point situé hors de tout champ PV est rattaché au plus proche dans cette distance. La position d'un téléphone a une erreur d'environ 5 m.</translation>
    </message>
    <message>
      <source>A table of file, latitude and longitude. It wins over a file's own position.</source>
      <translation>Une table avec les colonnes file, latitude et longitude. Elle prime sur la position propre au fichier.</translation>
    </message>
    <message>
      <source>A typical year from PVGIS © European Union.</source>
      <translation>Une année type de PVGIS © Union européenne.</translation>
    </message>
    <message>
      <source>AUTH is no authentication configuration that can be opened. Choose one.</source>
      <translation>AUTH n'est pas une configuration d'authentification qui puisse être ouverte. Choisissez-en une.</translation>
    </message>
    <message>
      <source>Above the ground. A number, or the name of a field.</source>
      <translation>Au-dessus du sol. Un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>Above the same ground; 0 gives the most shade. A number, or the name of a field.</source>
      <translation>Au-dessus du même sol ; 0 donne le plus d'ombre. Un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>Added to the heading tag of fisheye photos. A phone's tag is trusted once this is given; 0 will do.</source>
      <translation>Ajouté à la balise de cap des photos fisheye. La balise d'un téléphone est jugée fiable dès que cette valeur est donnée ; 0 suffit.</translation>
    </message>
    <message>
      <source>Added to the layer's edits.</source>
      <translation>Ajouté aux modifications de la couche.</translation>
    </message>
    <message>
      <source>Address of {service}</source>
      <translation>Adresse de {service}</translation>
    </message>
    <message>
      <source>Albedo</source>
      <translation>Albédo</translation>
    </message>
    <message>
      <source>An EPW, TMY3 or PVGIS typical year. It wins over the choice of weather.</source>
      <translation>Une année type EPW, TMY3 ou PVGIS. Elle prime sur la source météo choisie.</translation>
    </message>
    <message>
      <source>An HTML page of each point's charge over the year.</source>
      <translation>Une page HTML avec l'état de charge de chaque point au fil de l'année.</translation>
    </message>
    <message>
      <source>Array</source>
      <translation>Champ PV</translation>
    </message>
    <message>
      <source>Array id of each point</source>
      <translation>Identifiant du champ PV de chaque point</translation>
    </message>
    <message>
      <source>Arrays</source>
      <translation>Champs PV</translation>
    </message>
    <message>
      <source>Arrays, roofs, districts or streets</source>
      <translation>Champs PV, toitures, quartiers ou rues</translation>
    </message>
    <message>
      <source>Assess from street panoramas</source>
      <translation>Évaluer à partir de panoramas de rue</translation>
    </message>
    <message>
      <source>Assess photo layer</source>
      <translation>Évaluer une couche de photos</translation>
    </message>
    <message>
      <source>Assess photos</source>
      <translation>Évaluer des photos</translation>
    </message>
    <message>
      <source>Assess photos…</source>
      <translation>Évaluer des photos…</translation>
    </message>
    <message>
      <source>Assessed points</source>
      <translation>Points évalués</translation>
    </message>
    <message>
      <source>Assessed points with the changed domes, and what each gains or loses.</source>
      <translation>Les points évalués avec leurs voûtes modifiées, et ce que chacun gagne ou perd.</translation>
    </message>
    <message>
      <source>Assesses points, or lines at a spacing, from a nearby street panorama of Panoramax, Mapillary or Google.
This is the street's sky, not the roof's: each result stands where the camera stood, about 2 m above the road, on the day of the picture. It keeps the input's attributes, the distance moved and the picture's credits. A point without coverage gets a row that says so.
Mapillary and Google need a key: make an authentication configuration of the kind API Header, with a header called key. Google bills 4 requests for a panorama, and its standard terms restrict this use. A run that was stopped resumes when started again.</source>
      <translation>Évalue des points, ou des lignes à intervalle régulier, à partir d'un panorama de rue proche, de Panoramax, Mapillary ou Google.
C'est le ciel de la rue, pas celui du toit : chaque résultat se situe là où était l'appareil, à environ 2 m au-dessus de la chaussée, le jour de la prise de vue. Il conserve les attributs de l'entrée, la distance de déplacement et les crédits de l'image. Un point sans couverture reçoit une ligne qui le signale.
Mapillary et Google demandent une clé : créez une configuration d'authentification de type En-tête d'API, avec un en-tête nommé key. Google facture 4 requêtes par panorama, et ses conditions standard restreignent cet usage. Un traitement interrompu reprend quand on le relance.</translation>
    </message>
    <message>
      <source>Assesses the points of a layer that has a photo's path in a field, such as one from QField, Mergin Maps or Import geotagged photos.
The points keep their place and attributes; a field whose name clashes with a result's gets the suffix _in. Tilt, azimuth and heading may be expressions, such as the name of a field. Relative paths are sought under the project's folder and the layer's.</source>
      <translation>Évalue les points d'une couche dont un champ contient le chemin d'une photo, par exemple issue de QField, de Mergin Maps ou de « Importer des photos géolocalisées ».
Les points gardent leur position et leurs attributs ; un champ qui porte le nom d'un résultat reçoit le suffixe _in. L'inclinaison, l'azimut et le cap peuvent être des expressions, comme le nom d'un champ. Les chemins relatifs sont cherchés dans le dossier du projet et dans celui de la couche.</translation>
    </message>
    <message>
      <source>Assumed plane</source>
      <translation>Plan supposé</translation>
    </message>
    <message>
      <source>At most, to each host. Empty: 25 for panoramax, 150 for the others.</source>
      <translation>Au plus, vers chaque serveur. Vide : 25 pour panoramax, 150 pour les autres.</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Auteur</translation>
    </message>
    <message>
      <source>Azimuth</source>
      <translation>Azimut</translation>
    </message>
    <message>
      <source>Azimuth 0 in the files</source>
      <translation>Azimut 0 dans les fichiers</translation>
    </message>
    <message>
      <source>Azimuth {azimuth}°, elevation {elevation}°</source>
      <translation>Azimut {azimuth}°, hauteur {elevation}°</translation>
    </message>
    <message>
      <source>Back to the point's own plane</source>
      <translation>Revenir au plan propre au point</translation>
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
      <translation>Batterie suffisante</translation>
    </message>
    <message>
      <source>Beam shading, April</source>
      <translation>Ombrage du direct, avril</translation>
    </message>
    <message>
      <source>Beam shading, August</source>
      <translation>Ombrage du direct, août</translation>
    </message>
    <message>
      <source>Beam shading, December</source>
      <translation>Ombrage du direct, décembre</translation>
    </message>
    <message>
      <source>Beam shading, February</source>
      <translation>Ombrage du direct, février</translation>
    </message>
    <message>
      <source>Beam shading, January</source>
      <translation>Ombrage du direct, janvier</translation>
    </message>
    <message>
      <source>Beam shading, July</source>
      <translation>Ombrage du direct, juillet</translation>
    </message>
    <message>
      <source>Beam shading, June</source>
      <translation>Ombrage du direct, juin</translation>
    </message>
    <message>
      <source>Beam shading, March</source>
      <translation>Ombrage du direct, mars</translation>
    </message>
    <message>
      <source>Beam shading, May</source>
      <translation>Ombrage du direct, mai</translation>
    </message>
    <message>
      <source>Beam shading, November</source>
      <translation>Ombrage du direct, novembre</translation>
    </message>
    <message>
      <source>Beam shading, October</source>
      <translation>Ombrage du direct, octobre</translation>
    </message>
    <message>
      <source>Beam shading, September</source>
      <translation>Ombrage du direct, septembre</translation>
    </message>
    <message>
      <source>Beam shading, year</source>
      <translation>Ombrage du direct, année</translation>
    </message>
    <message>
      <source>Best azimuth</source>
      <translation>Azimut optimal</translation>
    </message>
    <message>
      <source>Best for months</source>
      <translation>Optimal pour les mois</translation>
    </message>
    <message>
      <source>Best plane</source>
      <translation>Plan optimal</translation>
    </message>
    <message>
      <source>Best plane here</source>
      <translation>Plan optimal ici</translation>
    </message>
    <message>
      <source>Best tilt</source>
      <translation>Inclinaison optimale</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>Pinceau</translation>
    </message>
    <message>
      <source>Calibrate lens</source>
      <translation>Étalonner l'objectif</translation>
    </message>
    <message>
      <source>Camera pitch (°)</source>
      <translation>Tangage de l'appareil (°)</translation>
    </message>
    <message>
      <source>Camera roll (°)</source>
      <translation>Roulis de l'appareil (°)</translation>
    </message>
    <message>
      <source>Camera's time zone</source>
      <translation>Fuseau horaire de l'appareil</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Annulé.</translation>
    </message>
    <message>
      <source>Charger's efficiency</source>
      <translation>Rendement du régulateur</translation>
    </message>
    <message>
      <source>Charger's limit (W)</source>
      <translation>Limite du régulateur (W)</translation>
    </message>
    <message>
      <source>Charging efficiency</source>
      <translation>Rendement de charge</translation>
    </message>
    <message>
      <source>Charts</source>
      <translation>Graphiques</translation>
    </message>
    <message>
      <source>Choosing versions that fit QGIS's own packages…</source>
      <translation>Choix de versions compatibles avec les paquets de QGIS…</translation>
    </message>
    <message>
      <source>Click a distant landmark in the photo, such as a mast or a roof's corner.</source>
      <translation>Cliquez dans la photo sur un repère lointain, comme un mât ou l'angle d'un toit.</translation>
    </message>
    <message>
      <source>Click an assessed point on the map.</source>
      <translation>Cliquez sur un point évalué de la carte.</translation>
    </message>
    <message>
      <source>Click points on the map</source>
      <translation>Cliquer des points sur la carte</translation>
    </message>
    <message>
      <source>Click the corners, then right-click to fill. Esc starts again.</source>
      <translation>Cliquez sur les sommets, puis faites un clic droit pour remplir. Échap recommence.</translation>
    </message>
    <message>
      <source>Click the middle of the sun in the photo.</source>
      <translation>Cliquez sur le centre du soleil dans la photo.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. Empty with a tilt: towards the equator.</source>
      <translation>Dans le sens horaire depuis le nord géographique : 90 est l'est, 180 le sud. Vide avec une inclinaison : vers l'équateur.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. Empty: each point keeps its own.</source>
      <translation>Dans le sens horaire depuis le nord géographique : 90 est l'est, 180 le sud. Vide : chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Correct a point's sky</source>
      <translation>Corriger le ciel d'un point</translation>
    </message>
    <message>
      <source>Corrections made by hand, at {count} of the points, stay in the input but are not in the output. Recalculate keeps them.</source>
      <translation>Les corrections manuelles de {count} des points restent dans l'entrée, mais ne sont pas dans la sortie. « Recalculer » les conserve.</translation>
    </message>
    <message>
      <source>Coverage and errors</source>
      <translation>Couverture et erreurs</translation>
    </message>
    <message>
      <source>Credits</source>
      <translation>Crédits</translation>
    </message>
    <message>
      <source>Daily load</source>
      <translation>Consommation journalière</translation>
    </message>
    <message>
      <source>Day and night, or only by day if a night load is given.</source>
      <translation>Jour et nuit, ou de jour seulement si une consommation nocturne est donnée.</translation>
    </message>
    <message>
      <source>Diffuse shading</source>
      <translation>Ombrage du diffus</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Direction</translation>
    </message>
    <message>
      <source>Discharging efficiency</source>
      <translation>Rendement de décharge</translation>
    </message>
    <message>
      <source>Disk</source>
      <translation>Disque</translation>
    </message>
    <message>
      <source>Distance along</source>
      <translation>Distance le long de la ligne</translation>
    </message>
    <message>
      <source>Distance moved</source>
      <translation>Déplacement</translation>
    </message>
    <message>
      <source>Dome</source>
      <translation>Voûte</translation>
    </message>
    <message>
      <source>Doubtful: {count}</source>
      <translation>Douteux : {count}</translation>
    </message>
    <message>
      <source>Doubtful: {number} of {count}</source>
      <translation>Douteux : {number} sur {count}</translation>
    </message>
    <message>
      <source>Downloading and unpacking…</source>
      <translation>Téléchargement et décompression…</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Glisser</translation>
    </message>
    <message>
      <source>Drag around the middle until the compass fits the photo.</source>
      <translation>Faites glisser autour du centre jusqu'à ce que la boussole corresponde à la photo.</translation>
    </message>
    <message>
      <source>Drag the circle's edge to resize it, or its inside to move it onto the rim.</source>
      <translation>Faites glisser le bord du cercle pour le redimensionner, ou son intérieur pour le caler sur le bord de l'image.</translation>
    </message>
    <message>
      <source>Draws assessed points in one of the ready styles, with map tips and a tidy form.
The classes are fixed, so that any two maps compare, and the layer looks the same for a colleague without the plugin.</source>
      <translation>Dessine les points évalués dans l'un des styles prêts à l'emploi, avec des infobulles et un formulaire soigné.
Les classes sont fixes, pour que toutes les cartes soient comparables, et la couche garde son aspect chez un collègue qui n'a pas l'extension.</translation>
    </message>
    <message>
      <source>E</source>
      <translation>E</translation>
    </message>
    <message>
      <source>Each array's, clockwise from true north: 90 is east, 180 south. Empty: its field azimuth if it has one, else each point keeps its own.</source>
      <translation>Celui de chaque champ PV, dans le sens horaire depuis le nord géographique : 90 est l'est, 180 le sud. Vide : son attribut azimuth s'il en a un, sinon chaque point garde le sien.</translation>
    </message>
    <message>
      <source>Each array's, from 0 (level) to 90. Empty: its field tilt if it has one, else each point keeps its own.</source>
      <translation>Celle de chaque champ PV, de 0 (horizontal) à 90. Vide : son attribut tilt s'il en a un, sinon chaque point garde la sienne.</translation>
    </message>
    <message>
      <source>Each with the reason.</source>
      <translation>Chacun avec la raison.</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Modifié</translation>
    </message>
    <message>
      <source>Empty: Solar shading report.</source>
      <translation>Vide : Rapport d'ombrage solaire.</translation>
    </message>
    <message>
      <source>Energy unmet</source>
      <translation>Énergie non fournie</translation>
    </message>
    <message>
      <source>Export corrected masks</source>
      <translation>Exporter les masques corrigés</translation>
    </message>
    <message>
      <source>Export to simulators</source>
      <translation>Exporter vers les simulateurs</translation>
    </message>
    <message>
      <source>Exported files</source>
      <translation>Fichiers exportés</translation>
    </message>
    <message>
      <source>Fail</source>
      <translation>Non conforme</translation>
    </message>
    <message>
      <source>Failed</source>
      <translation>Échec</translation>
    </message>
    <message>
      <source>Failed (see the note)</source>
      <translation>Échec (voir la note)</translation>
    </message>
    <message>
      <source>Field of view (°)</source>
      <translation>Angle de champ (°)</translation>
    </message>
    <message>
      <source>Figures are for</source>
      <translation>Valeurs calculées pour</translation>
    </message>
    <message>
      <source>Find the photos…</source>
      <translation>Retrouver les photos…</translation>
    </message>
    <message>
      <source>Fisheye disk</source>
      <translation>Disque fisheye</translation>
    </message>
    <message>
      <source>Fisheye photos are mirrored</source>
      <translation>Les photos fisheye sont en miroir</translation>
    </message>
    <message>
      <source>Fisheye views</source>
      <translation>Vues fisheye</translation>
    </message>
    <message>
      <source>Fits a lens file to 10 to 20 photos of a flat checkerboard.
Show the board in every part of the disk, close to the rim too, and at different slants. A picture beside the lens file shows where the corners lay and their errors; the log names the photos that were dropped.</source>
      <translation>Ajuste un fichier d'objectif sur 10 à 20 photos d'un damier plan.
Montrez le damier dans toutes les parties du disque, près du bord aussi, et sous différentes inclinaisons. Une image placée à côté du fichier d'objectif montre la position des coins et leurs erreurs ; le journal nomme les photos écartées.</translation>
    </message>
    <message>
      <source>Folder of checkerboard photos</source>
      <translation>Dossier des photos du damier</translation>
    </message>
    <message>
      <source>Folder of horizon files</source>
      <translation>Dossier des fichiers d'horizon</translation>
    </message>
    <message>
      <source>Folder of masks</source>
      <translation>Dossier de masques</translation>
    </message>
    <message>
      <source>Folder of photos</source>
      <translation>Dossier de photos</translation>
    </message>
    <message>
      <source>Folder of the photos</source>
      <translation>Dossier des photos</translation>
    </message>
    <message>
      <source>For Mapillary and Google: headers called key and, for signing, secret.</source>
      <translation>Pour Mapillary et Google : des en-têtes nommés key et, pour la signature, secret.</translation>
    </message>
    <message>
      <source>For a large survey: only the map, the tables and the method.</source>
      <translation>Pour un grand relevé : seulement la carte, les tableaux et la méthode.</translation>
    </message>
    <message>
      <source>For cameras without GPS: a table of photo, latitude, longitude, time and heading, or a track.</source>
      <translation>Pour les appareils sans GPS : une table avec les colonnes photo, latitude, longitude, time et heading, ou une trace.</translation>
    </message>
    <message>
      <source>For files that name no position. South is negative.</source>
      <translation>Pour les fichiers sans position. Le sud est négatif.</translation>
    </message>
    <message>
      <source>For files that name no position. West is negative.</source>
      <translation>Pour les fichiers sans position. L'ouest est négatif.</translation>
    </message>
    <message>
      <source>For fisheye pictures that have east on the right when north is at the top.</source>
      <translation>Pour les images fisheye où l'est est à droite quand le nord est en haut.</translation>
    </message>
    <message>
      <source>For google: a run that needs more says how many and buys nothing. 0 only counts them.</source>
      <translation>Pour google : un traitement qui en demande plus indique combien et n'achète rien. 0 ne fait que les compter.</translation>
    </message>
    <message>
      <source>For pairs of azimuth and height. north: east is 90. south: east is -90, as in PV*SOL. equator: east is -90, as in PVsyst. auto tells them apart where it can.</source>
      <translation>Pour les couples d'azimut et de hauteur. north : l'est vaut 90. south : l'est vaut -90, comme dans PV*SOL. equator : l'est vaut -90, comme dans PVsyst. auto les distingue quand c'est possible.</translation>
    </message>
    <message>
      <source>For the style month: 1 is January.</source>
      <translation>Pour le style month : 1 est janvier.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>From 0 (level) to 90. Empty: each point keeps its own.</source>
      <translation>De 0 (horizontal) à 90. Vide : chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>From 0 (level) to 90. Empty: that of the site's best unshaded plane.</source>
      <translation>De 0 (horizontal) à 90. Vide : celle du meilleur plan sans ombre du site.</translation>
    </message>
    <message>
      <source>From 128 to 4096.</source>
      <translation>De 128 à 4096.</translation>
    </message>
    <message>
      <source>From azimuth</source>
      <translation>Azimut de début</translation>
    </message>
    <message>
      <source>From elevation</source>
      <translation>Hauteur de début</translation>
    </message>
    <message>
      <source>From sunset to sunrise. Empty: the same as by day.</source>
      <translation>Du coucher au lever du soleil. Vide : comme le jour.</translation>
    </message>
    <message>
      <source>Gain in light</source>
      <translation>Gain d'irradiation</translation>
    </message>
    <message>
      <source>Gain in solar access</source>
      <translation>Gain d'accès solaire</translation>
    </message>
    <message>
      <source>Gain in yield</source>
      <translation>Gain de productible</translation>
    </message>
    <message>
      <source>Getting the weather…</source>
      <translation>Chargement de la météo…</translation>
    </message>
    <message>
      <source>Gives assessed points new figures for another plane, heading or weather, from their stored domes. It needs neither the photos nor the model.
Each point keeps its plane, heading, weather source and albedo unless you give new ones, here or by typing them into its row. Angles may be expressions: "heading" + 90 turns every point by a quarter.</source>
      <translation>Donne aux points évalués de nouvelles valeurs pour un autre plan, un autre cap ou une autre météo, à partir de leurs voûtes enregistrées. Ni les photos ni le modèle ne sont nécessaires.
Chaque point garde son plan, son cap, sa source météo et son albédo, sauf si vous en donnez d'autres, ici ou dans sa ligne. Les angles peuvent être des expressions : "heading" + 90 tourne chaque point d'un quart de tour.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. The source google runs only if you state that your own agreement allows it.</source>
      <translation>Les conditions standard de Google restreignent la production de données à partir de Street View. La source google ne fonctionne que si vous déclarez que votre propre contrat le permet.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Cap</translation>
    </message>
    <message>
      <source>Heading (°)</source>
      <translation>Cap (°)</translation>
    </message>
    <message>
      <source>Heading: the azimuth of the picture's top edge</source>
      <translation>Cap : l'azimut du bord supérieur de l'image</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Hauteur</translation>
    </message>
    <message>
      <source>Height of the points (m)</source>
      <translation>Hauteur des points (m)</translation>
    </message>
    <message>
      <source>Height of what is planned (m)</source>
      <translation>Hauteur du projet (m)</translation>
    </message>
    <message>
      <source>Highest: point {number}</source>
      <translation>Maximum : point {number}</translation>
    </message>
    <message>
      <source>Horizon under an overhang</source>
      <translation>Horizon sous un surplomb</translation>
    </message>
    <message>
      <source>Hour (UTC{offset})</source>
      <translation>Heure (UTC{offset})</translation>
    </message>
    <message>
      <source>Hour, standard time ({zone})</source>
      <translation>Heure normale ({zone})</translation>
    </message>
    <message>
      <source>Hourly data from the POWER project of NASA's Langley Research Center.</source>
      <translation>Données horaires du projet POWER du Langley Research Center de la NASA.</translation>
    </message>
    <message>
      <source>Hours unmet</source>
      <translation>Heures non couvertes</translation>
    </message>
    <message>
      <source>How far a fisheye photo's right edge was raised, or a panorama's right side lowered.</source>
      <translation>De combien le bord droit d'une photo fisheye était relevé, ou le côté droit d'un panorama abaissé.</translation>
    </message>
    <message>
      <source>How far a fisheye photo's top edge, or a panorama's centre, was raised.</source>
      <translation>De combien le bord supérieur d'une photo fisheye, ou le centre d'un panorama, était relevé.</translation>
    </message>
    <message>
      <source>How far from a point its panorama may be, from 1 to 200. Beyond about 15 it may be of another street.</source>
      <translation>Distance maximale entre un point et son panorama, de 1 à 200. Au-delà de 15 environ, il peut montrer une autre rue.</translation>
    </message>
    <message>
      <source>How the figures are made</source>
      <translation>Comment les valeurs sont obtenues</translation>
    </message>
    <message>
      <source>How the fisheye lens maps angles to the picture.</source>
      <translation>La façon dont l'objectif fisheye projette les angles sur l'image.</translation>
    </message>
    <message>
      <source>Hurts most in</source>
      <translation>Gêne surtout en</translation>
    </message>
    <message>
      <source>Id of each array</source>
      <translation>Identifiant de chaque champ PV</translation>
    </message>
    <message>
      <source>Import horizons</source>
      <translation>Importer des horizons</translation>
    </message>
    <message>
      <source>In the dialog, {name} is “{label}”.</source>
      <translation>Dans la boîte de dialogue, {name} est « {label} ».</translation>
    </message>
    <message>
      <source>Inner corners of the board</source>
      <translation>Coins intérieurs du damier</translation>
    </message>
    <message>
      <source>Inspector</source>
      <translation>Inspecteur</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installer</translation>
    </message>
    <message>
      <source>Install again</source>
      <translation>Réinstaller</translation>
    </message>
    <message>
      <source>Install python3-h5py with OSGeo4W Setup, and Microsoft's latest Visual C++ runtime. Then restart QGIS and install again.</source>
      <translation>Installez python3-h5py avec OSGeo4W Setup, ainsi que le dernier runtime Visual C++ de Microsoft. Redémarrez ensuite QGIS et réinstallez.</translation>
    </message>
    <message>
      <source>Install the Python packages…</source>
      <translation>Installer les paquets Python…</translation>
    </message>
    <message>
      <source>Installed in the profile</source>
      <translation>Installé dans le profil</translation>
    </message>
    <message>
      <source>Installed. Restart QGIS to use the new packages.</source>
      <translation>Installé. Redémarrez QGIS pour utiliser les nouveaux paquets.</translation>
    </message>
    <message>
      <source>Installing…</source>
      <translation>Installation…</translation>
    </message>
    <message>
      <source>Its rated power.</source>
      <translation>Sa puissance crête.</translation>
    </message>
    <message>
      <source>Its whole capacity: amp-hours times volts.</source>
      <translation>Sa capacité totale : ampères-heures fois volts.</translation>
    </message>
    <message>
      <source>Judge by</source>
      <translation>Juger d'après</translation>
    </message>
    <message>
      <source>Key</source>
      <translation>Clé</translation>
    </message>
    <message>
      <source>Landmark</source>
      <translation>Repère</translation>
    </message>
    <message>
      <source>Latitude</source>
      <translation>Latitude</translation>
    </message>
    <message>
      <source>Latitude (°)</source>
      <translation>Latitude (°)</translation>
    </message>
    <message>
      <source>Layers under the map</source>
      <translation>Couches de fond de la carte</translation>
    </message>
    <message>
      <source>Leave out the points' own pages</source>
      <translation>Omettre les pages de chaque point</translation>
    </message>
    <message>
      <source>Length of the wedges (m)</source>
      <translation>Longueur des secteurs (m)</translation>
    </message>
    <message>
      <source>Lens file</source>
      <translation>Fichier d'objectif</translation>
    </message>
    <message>
      <source>Lens projection</source>
      <translation>Projection de l'objectif</translation>
    </message>
    <message>
      <source>Licence</source>
      <translation>Licence</translation>
    </message>
    <message>
      <source>Light lost</source>
      <translation>Irradiation perdue</translation>
    </message>
    <message>
      <source>Light lost a year</source>
      <translation>Irradiation perdue par an</translation>
    </message>
    <message>
      <source>Light lost to shade</source>
      <translation>Pertes par ombrage</translation>
    </message>
    <message>
      <source>Light lost to shade: {month}</source>
      <translation>Pertes par ombrage : {month}</translation>
    </message>
    <message>
      <source>Light lost, April</source>
      <translation>Irradiation perdue, avril</translation>
    </message>
    <message>
      <source>Light lost, August</source>
      <translation>Irradiation perdue, août</translation>
    </message>
    <message>
      <source>Light lost, December</source>
      <translation>Irradiation perdue, décembre</translation>
    </message>
    <message>
      <source>Light lost, February</source>
      <translation>Irradiation perdue, février</translation>
    </message>
    <message>
      <source>Light lost, January</source>
      <translation>Irradiation perdue, janvier</translation>
    </message>
    <message>
      <source>Light lost, January to December; grey is 100 %</source>
      <translation>Irradiation perdue, de janvier à décembre ; le gris vaut 100 %</translation>
    </message>
    <message>
      <source>Light lost, July</source>
      <translation>Irradiation perdue, juillet</translation>
    </message>
    <message>
      <source>Light lost, June</source>
      <translation>Irradiation perdue, juin</translation>
    </message>
    <message>
      <source>Light lost, March</source>
      <translation>Irradiation perdue, mars</translation>
    </message>
    <message>
      <source>Light lost, May</source>
      <translation>Irradiation perdue, mai</translation>
    </message>
    <message>
      <source>Light lost, November</source>
      <translation>Irradiation perdue, novembre</translation>
    </message>
    <message>
      <source>Light lost, October</source>
      <translation>Irradiation perdue, octobre</translation>
    </message>
    <message>
      <source>Light lost, September</source>
      <translation>Irradiation perdue, septembre</translation>
    </message>
    <message>
      <source>Light on the plane</source>
      <translation>Irradiation dans le plan</translation>
    </message>
    <message>
      <source>Light on the plane, mean</source>
      <translation>Irradiation dans le plan, moyenne</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Limites</translation>
    </message>
    <message>
      <source>Lines are sun paths.</source>
      <translation>Les lignes sont les trajectoires du soleil.</translation>
    </message>
    <message>
      <source>Load (W)</source>
      <translation>Consommation (W)</translation>
    </message>
    <message>
      <source>Load table</source>
      <translation>Profil de consommation</translation>
    </message>
    <message>
      <source>Logo</source>
      <translation>Logo</translation>
    </message>
    <message>
      <source>Longitude</source>
      <translation>Longitude</translation>
    </message>
    <message>
      <source>Longitude (°)</source>
      <translation>Longitude (°)</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Voir</translation>
    </message>
    <message>
      <source>Lowest allowed charge</source>
      <translation>État de charge minimal autorisé</translation>
    </message>
    <message>
      <source>Lowest charge</source>
      <translation>État de charge minimal</translation>
    </message>
    <message>
      <source>Lowest: point {number}</source>
      <translation>Minimum : point {number}</translation>
    </message>
    <message>
      <source>Made with SkyShade, QGIS and pvlib. The sky is found by the method of “Pixel-Wise Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient Boosting”, unless a mask was supplied.</source>
      <translation>Réalisé avec SkyShade, QGIS et pvlib. Le ciel est détecté par la méthode de « Pixel-Wise Sky-Obstacle Segmentation in Fisheye Imagery Using Deep Learning and Gradient Boosting », sauf si un masque a été fourni.</translation>
    </message>
    <message>
      <source>Map: {rights}</source>
      <translation>Carte : {rights}</translation>
    </message>
    <message>
      <source>Mask</source>
      <translation>Masque</translation>
    </message>
    <message>
      <source>Mask confidence</source>
      <translation>Confiance du masque</translation>
    </message>
    <message>
      <source>Mask quality</source>
      <translation>Qualité du masque</translation>
    </message>
    <message>
      <source>Masks</source>
      <translation>Masques</translation>
    </message>
    <message>
      <source>Masks written: {count}</source>
      <translation>Masques écrits : {count}</translation>
    </message>
    <message>
      <source>Mean TSRF</source>
      <translation>TSRF moyen</translation>
    </message>
    <message>
      <source>Mean access</source>
      <translation>Accès moyen</translation>
    </message>
    <message>
      <source>Mean kWh per kWp</source>
      <translation>kWh par kWc en moyenne</translation>
    </message>
    <message>
      <source>Mean sky view factor</source>
      <translation>Facteur de vue du ciel moyen</translation>
    </message>
    <message>
      <source>Mean solar access</source>
      <translation>Accès solaire moyen</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Indicateur</translation>
    </message>
    <message>
      <source>Merge repeat shots within (m)</source>
      <translation>Fusionner les prises répétées à moins de (m)</translation>
    </message>
    <message>
      <source>Merged photos</source>
      <translation>Photos fusionnées</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Méthode</translation>
    </message>
    <message>
      <source>Mismatch within a partly shaded string of panels is not modelled, and usually makes the electrical loss larger. Real years differ from a typical one. The figures are estimates, not a guarantee of yield or an approval by any incentive programme.</source>
      <translation>Le désappariement dans une chaîne de panneaux partiellement ombragée n'est pas modélisé, et il accroît en général la perte électrique. Les années réelles diffèrent d'une année type. Les valeurs sont des estimations, et non une garantie de production ni l'agrément d'un programme d'aide.</translation>
    </message>
    <message>
      <source>Missing</source>
      <translation>Manquant</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Model folder</source>
      <translation>Dossier du modèle</translation>
    </message>
    <message>
      <source>Month</source>
      <translation>Mois</translation>
    </message>
    <message>
      <source>Monthly bars</source>
      <translation>Barres mensuelles</translation>
    </message>
    <message>
      <source>Months</source>
      <translation>Mois</translation>
    </message>
    <message>
      <source>Months for the best plane</source>
      <translation>Mois pour le plan optimal</translation>
    </message>
    <message>
      <source>Months in leaf</source>
      <translation>Mois en feuilles</translation>
    </message>
    <message>
      <source>Months of the pictures</source>
      <translation>Mois des images</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>More scales find finer twigs and take longer.</source>
      <translation>Davantage d'échelles détectent des branches plus fines, mais prennent plus de temps.</translation>
    </message>
    <message>
      <source>Most billable requests</source>
      <translation>Maximum de requêtes facturables</translation>
    </message>
    <message>
      <source>Moves and resizes the circle of a fisheye photo</source>
      <translation>Déplace et redimensionne le cercle d'une photo fisheye</translation>
    </message>
    <message>
      <source>My agreement with Google allows this use</source>
      <translation>Mon contrat avec Google autorise cet usage</translation>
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
      <translation>Nom de chaque point</translation>
    </message>
    <message>
      <source>Next doubtful point, worst first</source>
      <translation>Point douteux suivant, les pires d'abord</translation>
    </message>
    <message>
      <source>Night load (W)</source>
      <translation>Consommation nocturne (W)</translation>
    </message>
    <message>
      <source>No figure</source>
      <translation>Aucune valeur</translation>
    </message>
    <message>
      <source>No figures</source>
      <translation>Pas de valeurs</translation>
    </message>
    <message>
      <source>No mask was written. Correct points in the Inspector and save them first.</source>
      <translation>Aucun masque n'a été écrit. Corrigez d'abord des points dans l'Inspecteur et enregistrez-les.</translation>
    </message>
    <message>
      <source>No obstacle in the photo takes even 0.1 % of the light.</source>
      <translation>Aucun obstacle de la photo ne retire ne serait-ce que 0,1 % de l'irradiation.</translation>
    </message>
    <message>
      <source>No point has a position, so there is no map.</source>
      <translation>Aucun point n'a de position, il n'y a donc pas de carte.</translation>
    </message>
    <message>
      <source>No verdict</source>
      <translation>Pas de verdict</translation>
    </message>
    <message>
      <source>No.</source>
      <translation>N°</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>North from</source>
      <translation>Origine du nord</translation>
    </message>
    <message>
      <source>North is set. From this far, the position's error may put it {angle}° out.</source>
      <translation>Le nord est défini. À cette distance, l'erreur de position peut le fausser de {angle}°.</translation>
    </message>
    <message>
      <source>North is unknown. Set it with the North tool.</source>
      <translation>Le nord est inconnu. Définissez-le avec l'outil Nord.</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notes</translation>
    </message>
    <message>
      <source>Now click the same landmark on the map.</source>
      <translation>Cliquez maintenant sur le même repère sur la carte.</translation>
    </message>
    <message>
      <source>Obstacle</source>
      <translation>Obstacle</translation>
    </message>
    <message>
      <source>Obstacles</source>
      <translation>Obstacles</translation>
    </message>
    <message>
      <source>Obstacles and what-if</source>
      <translation>Obstacles et scénarios</translation>
    </message>
    <message>
      <source>Obstacles for each point</source>
      <translation>Obstacles par point</translation>
    </message>
    <message>
      <source>Of the hours, such as Asia/Tokyo or +05:30, always without daylight saving. Empty: each point's own civil zone.</source>
      <translation>Celui des heures, comme Asia/Tokyo ou +05:30, toujours sans heure d'été. Vide : le fuseau légal de chaque point.</translation>
    </message>
    <message>
      <source>Off-grid battery</source>
      <translation>Batterie en site isolé</translation>
    </message>
    <message>
      <source>Offset of the heading tag (°)</source>
      <translation>Décalage de la balise de cap (°)</translation>
    </message>
    <message>
      <source>Older than {oldest}</source>
      <translation>Antérieur à {oldest}</translation>
    </message>
    <message>
      <source>Open solid angle</source>
      <translation>Angle solide dégagé</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Contour</translation>
    </message>
    <message>
      <source>PNG masks, white for sky, used instead of the model for photos of the same relative path and stem.</source>
      <translation>Des masques PNG, blancs pour le ciel, utilisés à la place du modèle pour les photos de même chemin relatif et de même nom de base.</translation>
    </message>
    <message>
      <source>PV yield</source>
      <translation>Productible PV</translation>
    </message>
    <message>
      <source>PV yield (kWh/kWp a year)</source>
      <translation>Productible PV (kWh/kWc par an)</translation>
    </message>
    <message>
      <source>PV yield, mean</source>
      <translation>Productible PV, moyenne</translation>
    </message>
    <message>
      <source>Package</source>
      <translation>Paquet</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Page {page} sur {pages}</translation>
    </message>
    <message>
      <source>Paint over the mistake. Zoom in for finer work; the right button pans.</source>
      <translation>Peignez sur l'erreur. Zoomez pour un travail plus fin ; le bouton droit déplace la vue.</translation>
    </message>
    <message>
      <source>Panel</source>
      <translation>Panneau</translation>
    </message>
    <message>
      <source>Panel (Wp)</source>
      <translation>Panneau (Wc)</translation>
    </message>
    <message>
      <source>Panel azimuth (°)</source>
      <translation>Azimut du panneau (°)</translation>
    </message>
    <message>
      <source>Panel tilt (°)</source>
      <translation>Inclinaison du panneau (°)</translation>
    </message>
    <message>
      <source>Panoramas to fisheye views</source>
      <translation>Panoramas en vues fisheye</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Conforme</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>Photo</translation>
    </message>
    <message>
      <source>Photo field</source>
      <translation>Champ de la photo</translation>
    </message>
    <message>
      <source>Photos and masks</source>
      <translation>Photos et masques</translation>
    </message>
    <message>
      <source>Photos that follow one another, this close and of the same view, become one point whose sky is sky in all of them. 0 merges nothing.</source>
      <translation>Les photos qui se suivent, aussi proches et de la même vue, forment un seul point dont le ciel est ce qui est ciel dans toutes. 0 ne fusionne rien.</translation>
    </message>
    <message>
      <source>Picture's date</source>
      <translation>Date de l'image</translation>
    </message>
    <message>
      <source>Picture's page</source>
      <translation>Page de l'image</translation>
    </message>
    <message>
      <source>Pictures from</source>
      <translation>Images à partir de</translation>
    </message>
    <message>
      <source>Pictures until</source>
      <translation>Images jusqu'à</translation>
    </message>
    <message>
      <source>Plane and north</source>
      <translation>Plan et nord</translation>
    </message>
    <message>
      <source>Plane from</source>
      <translation>Origine du plan</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Point</translation>
    </message>
    <message>
      <source>Point {number}</source>
      <translation>Point {number}</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Points</translation>
    </message>
    <message>
      <source>Points after the change</source>
      <translation>Points après le changement</translation>
    </message>
    <message>
      <source>Points or lines</source>
      <translation>Points ou lignes</translation>
    </message>
    <message>
      <source>Points that matched nothing</source>
      <translation>Points non rattachés</translation>
    </message>
    <message>
      <source>Points with a battery</source>
      <translation>Points avec batterie</translation>
    </message>
    <message>
      <source>Points with photos</source>
      <translation>Points avec photos</translation>
    </message>
    <message>
      <source>Points with sun figures</source>
      <translation>Points avec valeurs solaires</translation>
    </message>
    <message>
      <source>Points without sun figures</source>
      <translation>Points sans valeurs solaires</translation>
    </message>
    <message>
      <source>Points without sun figures: {count}. They are in no mean; the notes say why.</source>
      <translation>Points sans valeurs solaires : {count}. Ils n'entrent dans aucune moyenne ; les notes disent pourquoi.</translation>
    </message>
    <message>
      <source>Polygon</source>
      <translation>Polygone</translation>
    </message>
    <message>
      <source>Polygons or lines. Without them, the points are summed up by their id alone.</source>
      <translation>Des polygones ou des lignes. Sans eux, les points sont regroupés par leur seul identifiant.</translation>
    </message>
    <message>
      <source>Polygons with heights. They stand on level ground and are solid all year.</source>
      <translation>Des polygones avec des hauteurs. Ils reposent sur un sol plat et sont opaques toute l'année.</translation>
    </message>
    <message>
      <source>Position error</source>
      <translation>Erreur de position</translation>
    </message>
    <message>
      <source>Positions (CSV or GPX)</source>
      <translation>Positions (CSV ou GPX)</translation>
    </message>
    <message>
      <source>Positions (CSV)</source>
      <translation>Positions (CSV)</translation>
    </message>
    <message>
      <source>Prepared by</source>
      <translation>Établi par</translation>
    </message>
    <message>
      <source>Prepared by {author}</source>
      <translation>Établi par {author}</translation>
    </message>
    <message>
      <source>Prepared for</source>
      <translation>Établi pour</translation>
    </message>
    <message>
      <source>Prepared for {client}</source>
      <translation>Établi pour {client}</translation>
    </message>
    <message>
      <source>Previous doubtful point</source>
      <translation>Point douteux précédent</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Fournisseur</translation>
    </message>
    <message>
      <source>QGIS's Python has no pip. Install your system's python3-pip, then restart QGIS.</source>
      <translation>Le Python de QGIS n'a pas pip. Installez le python3-pip de votre système, puis redémarrez QGIS.</translation>
    </message>
    <message>
      <source>QGIS's Python was not found in {folder}. Install the packages by hand.</source>
      <translation>Le Python de QGIS est introuvable dans {folder}. Installez les paquets à la main.</translation>
    </message>
    <message>
      <source>QGIS's own</source>
      <translation>Fourni par QGIS</translation>
    </message>
    <message>
      <source>QGIS's own packages are never replaced, and these are too old: {packages}. Update them with the program that installed QGIS, or use the QGIS from conda-forge.</source>
      <translation>Les paquets de QGIS ne sont jamais remplacés, et ceux-ci sont trop anciens : {packages}. Mettez-les à jour avec le programme qui a installé QGIS, ou utilisez le QGIS de conda-forge.</translation>
    </message>
    <message>
      <source>QGIS's own, but older than {oldest}</source>
      <translation>Fourni par QGIS, mais antérieur à {oldest}</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Qualité</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Ranks each point's obstacles by the light and yield that they cost, as wedges that point at them on the map.
To ask what if, clear a sector, put bare crowns in leaf, or add planned buildings and trees. The changed points become a new layer with each one's gain, and the wedges then show what is left. The input is never changed.
A photo cannot show what stands behind an obstacle, so its removal may gain less.</source>
      <translation>Classe les obstacles de chaque point selon l'irradiation et le productible qu'ils coûtent, sous forme de secteurs qui les désignent sur la carte.
Pour tester un scénario, dégagez un secteur, mettez en feuilles les houppiers nus, ou ajoutez des bâtiments et des arbres en projet. Les points modifiés forment une nouvelle couche avec le gain de chacun, et les secteurs montrent alors ce qui reste. L'entrée n'est jamais modifiée.
Une photo ne montre pas ce qui se trouve derrière un obstacle : le supprimer peut donc rapporter moins.</translation>
    </message>
    <message>
      <source>Reading the photo…</source>
      <translation>Lecture de la photo…</translation>
    </message>
    <message>
      <source>Recalculate</source>
      <translation>Recalculer</translation>
    </message>
    <message>
      <source>Recalculated points</source>
      <translation>Points recalculés</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <source>Report (PDF)</source>
      <translation>Rapport (PDF)</translation>
    </message>
    <message>
      <source>Requests per second</source>
      <translation>Requêtes par seconde</translation>
    </message>
    <message>
      <source>Restart QGIS and install again. If that fails too, use the QGIS from conda-forge: a signed macOS application may refuse added libraries.</source>
      <translation>Redémarrez QGIS et réinstallez. Si cela échoue aussi, utilisez le QGIS de conda-forge : une application macOS signée peut refuser les bibliothèques ajoutées.</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>Résultats</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>Réinitialiser</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>Règle</translation>
    </message>
    <message>
      <source>Run Assess photos, or add a layer that it has made.</source>
      <translation>Lancez « Évaluer des photos », ou ajoutez une couche qui en est issue.</translation>
    </message>
    <message>
      <source>Runs an off-grid system hour by hour at each assessed point, and gives its lowest charge, the hours and energy unmet, and the smallest battery that lasts.
The load is constant, a day and a night load, or a table of 24 hours in local standard time. It needs real weather. A typical year leaves out the worst winters, and a battery loses capacity to cold and age, so allow a margin; nasa gives three real years.</source>
      <translation>Simule heure par heure un système isolé en chaque point évalué, et donne son état de charge minimal, les heures et l'énergie non couvertes, et la plus petite batterie suffisante.
La consommation est constante, différente de jour et de nuit, ou donnée par un profil de 24 heures en heure normale locale. Une météo réelle est nécessaire. Une année type omet les pires hivers, et une batterie perd de sa capacité avec le froid et l'âge : prévoyez une marge ; nasa donne trois années réelles.</translation>
    </message>
    <message>
      <source>S</source>
      <translation>S</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Save it in the GeoPackage</source>
      <translation>L'enregistrer dans le GeoPackage</translation>
    </message>
    <message>
      <source>Save the corrections to this point?</source>
      <translation>Enregistrer les corrections de ce point ?</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>Scroll to zoom, drag to pan, double-click to see the whole sky.</source>
      <translation>Molette pour zoomer, glisser pour déplacer, double-clic pour voir tout le ciel.</translation>
    </message>
    <message>
      <source>Search radius (m)</source>
      <translation>Rayon de recherche (m)</translation>
    </message>
    <message>
      <source>See note</source>
      <translation>Voir la note</translation>
    </message>
    <message>
      <source>See-through crowns count as solid in the months in leaf.</source>
      <translation>Les houppiers ajourés comptent comme opaques pendant les mois en feuilles.</translation>
    </message>
    <message>
      <source>Seen from below, with obstacles tinted.</source>
      <translation>Vu d'en dessous, avec les obstacles teintés.</translation>
    </message>
    <message>
      <source>Segment photos</source>
      <translation>Segmenter des photos</translation>
    </message>
    <message>
      <source>Shade</source>
      <translation>Ombre</translation>
    </message>
    <message>
      <source>Shade in one month</source>
      <translation>Ombrage d'un mois</translation>
    </message>
    <message>
      <source>Shading, April</source>
      <translation>Ombrage, avril</translation>
    </message>
    <message>
      <source>Shading, April, mean</source>
      <translation>Ombrage, avril, moyenne</translation>
    </message>
    <message>
      <source>Shading, August</source>
      <translation>Ombrage, août</translation>
    </message>
    <message>
      <source>Shading, August, mean</source>
      <translation>Ombrage, août, moyenne</translation>
    </message>
    <message>
      <source>Shading, December</source>
      <translation>Ombrage, décembre</translation>
    </message>
    <message>
      <source>Shading, December, mean</source>
      <translation>Ombrage, décembre, moyenne</translation>
    </message>
    <message>
      <source>Shading, February</source>
      <translation>Ombrage, février</translation>
    </message>
    <message>
      <source>Shading, February, mean</source>
      <translation>Ombrage, février, moyenne</translation>
    </message>
    <message>
      <source>Shading, January</source>
      <translation>Ombrage, janvier</translation>
    </message>
    <message>
      <source>Shading, January, mean</source>
      <translation>Ombrage, janvier, moyenne</translation>
    </message>
    <message>
      <source>Shading, July</source>
      <translation>Ombrage, juillet</translation>
    </message>
    <message>
      <source>Shading, July, mean</source>
      <translation>Ombrage, juillet, moyenne</translation>
    </message>
    <message>
      <source>Shading, June</source>
      <translation>Ombrage, juin</translation>
    </message>
    <message>
      <source>Shading, June, mean</source>
      <translation>Ombrage, juin, moyenne</translation>
    </message>
    <message>
      <source>Shading, March</source>
      <translation>Ombrage, mars</translation>
    </message>
    <message>
      <source>Shading, March, mean</source>
      <translation>Ombrage, mars, moyenne</translation>
    </message>
    <message>
      <source>Shading, May</source>
      <translation>Ombrage, mai</translation>
    </message>
    <message>
      <source>Shading, May, mean</source>
      <translation>Ombrage, mai, moyenne</translation>
    </message>
    <message>
      <source>Shading, November</source>
      <translation>Ombrage, novembre</translation>
    </message>
    <message>
      <source>Shading, November, mean</source>
      <translation>Ombrage, novembre, moyenne</translation>
    </message>
    <message>
      <source>Shading, October</source>
      <translation>Ombrage, octobre</translation>
    </message>
    <message>
      <source>Shading, October, mean</source>
      <translation>Ombrage, octobre, moyenne</translation>
    </message>
    <message>
      <source>Shading, September</source>
      <translation>Ombrage, septembre</translation>
    </message>
    <message>
      <source>Shading, September, mean</source>
      <translation>Ombrage, septembre, moyenne</translation>
    </message>
    <message>
      <source>Shading, year</source>
      <translation>Ombrage, année</translation>
    </message>
    <message>
      <source>Shading, year, mean</source>
      <translation>Ombrage, année, moyenne</translation>
    </message>
    <message>
      <source>Share of the year's light that it takes</source>
      <translation>Part de l'irradiation annuelle qu'il retire</translation>
    </message>
    <message>
      <source>Side of the views (px)</source>
      <translation>Côté des vues (px)</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Sky</source>
      <translation>Ciel</translation>
    </message>
    <message>
      <source>Sky view</source>
      <translation>Vue du ciel</translation>
    </message>
    <message>
      <source>Sky view factor</source>
      <translation>Facteur de vue du ciel</translation>
    </message>
    <message>
      <source>Sky view factor at most</source>
      <translation>Facteur de vue du ciel au plus</translation>
    </message>
    <message>
      <source>Sky view factor only (see the note)</source>
      <translation>Facteur de vue du ciel seul (voir la note)</translation>
    </message>
    <message>
      <source>Sky view factor, mean</source>
      <translation>Facteur de vue du ciel, moyenne</translation>
    </message>
    <message>
      <source>Sky view factor, worst</source>
      <translation>Facteur de vue du ciel, pire valeur</translation>
    </message>
    <message>
      <source>Sky view factor: the open share of the sky, as a level surface sees it.</source>
      <translation>Facteur de vue du ciel : la part dégagée du ciel, telle que la voit une surface horizontale.</translation>
    </message>
    <message>
      <source>SkyShade Inspector</source>
      <translation>Inspecteur SkyShade</translation>
    </message>
    <message>
      <source>SkyShade is ready.</source>
      <translation>SkyShade est prêt.</translation>
    </message>
    <message>
      <source>SkyShade is set to work offline. Change that in its settings, and try again.</source>
      <translation>SkyShade est réglé pour travailler hors ligne. Modifiez ce réglage, puis réessayez.</translation>
    </message>
    <message>
      <source>SkyShade needs more Python packages before it can run.</source>
      <translation>SkyShade a besoin d'autres paquets Python pour fonctionner.</translation>
    </message>
    <message>
      <source>SkyShade needs these Python packages: {packages}. Install them from the SkyShade entry of the Plugins menu.</source>
      <translation>SkyShade a besoin de ces paquets Python : {packages}. Installez-les depuis l'entrée SkyShade du menu Extensions.</translation>
    </message>
    <message>
      <source>SkyShade's Python packages</source>
      <translation>Paquets Python de SkyShade</translation>
    </message>
    <message>
      <source>Skyline and costliest obstacles</source>
      <translation>Ligne d'horizon et obstacles les plus pénalisants</translation>
    </message>
    <message>
      <source>Smallest battery</source>
      <translation>Plus petite batterie</translation>
    </message>
    <message>
      <source>Snap distance (m)</source>
      <translation>Distance d'accrochage (m)</translation>
    </message>
    <message>
      <source>Solar access</source>
      <translation>Accès solaire</translation>
    </message>
    <message>
      <source>Solar access at most</source>
      <translation>Accès solaire au plus</translation>
    </message>
    <message>
      <source>Solar access by month (%)</source>
      <translation>Accès solaire par mois (%)</translation>
    </message>
    <message>
      <source>Solar access is the share of a year's light that the shade leaves to a panel.</source>
      <translation>L'accès solaire est la part de l'irradiation annuelle que l'ombrage laisse à un panneau.</translation>
    </message>
    <message>
      <source>Solar access on the best unshaded plane</source>
      <translation>Accès solaire dans le plan optimal sans ombrage</translation>
    </message>
    <message>
      <source>Solar access on the given plane</source>
      <translation>Accès solaire dans le plan indiqué</translation>
    </message>
    <message>
      <source>Solar access on the given plane, else on the best unshaded one</source>
      <translation>Accès solaire dans le plan indiqué, sinon dans le plan optimal sans ombrage</translation>
    </message>
    <message>
      <source>Solar access, TSRF, sky view factor, PV yield, one month's shade, monthly bars on the points, or their quality.</source>
      <translation>Accès solaire, TSRF, facteur de vue du ciel, productible PV, ombrage d'un mois, barres mensuelles sur les points, ou leur qualité.</translation>
    </message>
    <message>
      <source>Solar access, mean</source>
      <translation>Accès solaire, moyenne</translation>
    </message>
    <message>
      <source>Solar access, worst</source>
      <translation>Accès solaire, pire valeur</translation>
    </message>
    <message>
      <source>Solar access: the year's light on the panel with shade, over that without shade.</source>
      <translation>Accès solaire : l'irradiation annuelle du panneau avec ombrage, rapportée à celle sans ombrage.</translation>
    </message>
    <message>
      <source>Solar shading report</source>
      <translation>Rapport d'ombrage solaire</translation>
    </message>
    <message>
      <source>Some load is unmet</source>
      <translation>Consommation en partie non couverte</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Fiable</translation>
    </message>
    <message>
      <source>Sound, edited</source>
      <translation>Fiable, modifié</translation>
    </message>
    <message>
      <source>Source of panoramas</source>
      <translation>Source des panoramas</translation>
    </message>
    <message>
      <source>Spacing along lines (m)</source>
      <translation>Espacement le long des lignes (m)</translation>
    </message>
    <message>
      <source>State</source>
      <translation>État</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Statut</translation>
    </message>
    <message>
      <source>Stores the corrections and their figures in the layer</source>
      <translation>Enregistre les corrections et leurs valeurs dans la couche</translation>
    </message>
    <message>
      <source>Street pictures: {credit}</source>
      <translation>Images de rue : {credit}</translation>
    </message>
    <message>
      <source>Style</source>
      <translation>Style</translation>
    </message>
    <message>
      <source>Style assessed points</source>
      <translation>Appliquer un style aux points évalués</translation>
    </message>
    <message>
      <source>Subfolders are read too.</source>
      <translation>Les sous-dossiers sont lus aussi.</translation>
    </message>
    <message>
      <source>Such as 4-10. Empty: 5-10 in the north, 11-4 in the south, all year in the tropics.</source>
      <translation>Par exemple 4-10. Vide : 5-10 au nord, 11-4 au sud, toute l'année sous les tropiques.</translation>
    </message>
    <message>
      <source>Summarise by array</source>
      <translation>Synthétiser par champ PV</translation>
    </message>
    <message>
      <source>Summed-up arrays</source>
      <translation>Synthèse des champs PV</translation>
    </message>
    <message>
      <source>Sums assessed points up by array, roof, street or district: count, mean and worst point, monthly means, rank and verdict.
A point goes to the array that has its id, else to the nearest within the snap distance. It is worked out again on that array's own tilt and azimuth, if it has them.
An array passes or fails only on a plane that you gave, and never passes while one of its points lacks figures. A verdict is no approval by any incentive programme.</source>
      <translation>Synthétise les points évalués par champ PV, toiture, rue ou quartier : nombre, moyenne et pire point, moyennes mensuelles, rang et verdict.
Un point est rattaché au champ PV qui porte son identifiant, sinon au plus proche dans la distance d'accrochage. Il est recalculé avec l'inclinaison et l'azimut de ce champ PV, s'il en a.
Un champ PV n'est jugé conforme ou non que dans un plan que vous avez indiqué, et n'est jamais conforme tant qu'un de ses points manque de valeurs. Un verdict ne vaut pas agrément d'un programme d'aide.</translation>
    </message>
    <message>
      <source>Sun</source>
      <translation>Soleil</translation>
    </message>
    <message>
      <source>Sun elevation gap</source>
      <translation>Écart de hauteur du soleil</translation>
    </message>
    <message>
      <source>TSRF</source>
      <translation>TSRF</translation>
    </message>
    <message>
      <source>TSRF (total solar resource fraction): the same light over that on the best tilt and azimuth without shade. It counts orientation as well as shade.</source>
      <translation>TSRF (fraction totale de la ressource solaire) : la même irradiation, rapportée à celle de l'inclinaison et de l'azimut optimaux sans ombrage. Il tient compte de l'orientation comme de l'ombrage.</translation>
    </message>
    <message>
      <source>Taken</source>
      <translation>Prise de vue</translation>
    </message>
    <message>
      <source>Takes back all of this point's corrections, saved ones too</source>
      <translation>Annule toutes les corrections de ce point, même enregistrées</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>Définitions</translation>
    </message>
    <message>
      <source>The angle across a fisheye photo's visible rim. Clip-on lenses run from 150° to 235°. Not needed for panoramas, or with a lens file.</source>
      <translation>L'angle couvert d'un bord visible à l'autre d'une photo fisheye. Les objectifs à clipser vont de 150° à 235°. Inutile pour les panoramas, ou avec un fichier d'objectif.</translation>
    </message>
    <message>
      <source>The angle across the views.</source>
      <translation>L'angle couvert par les vues.</translation>
    </message>
    <message>
      <source>The array's worst point, or the mean of its points.</source>
      <translation>Le pire point du champ PV, ou la moyenne de ses points.</translation>
    </message>
    <message>
      <source>The azimuth of a fisheye photo's top edge, or of a panorama's centre column. Empty: from the sun, else from the photo's tag.</source>
      <translation>L'azimut du bord supérieur d'une photo fisheye, ou de la colonne centrale d'un panorama. Vide : d'après le soleil, sinon d'après la balise de la photo.</translation>
    </message>
    <message>
      <source>The azimuth of the photo's top edge or centre column. Empty: each point keeps its own.</source>
      <translation>L'azimut du bord supérieur ou de la colonne centrale de la photo. Vide : chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>The battery lasts</source>
      <translation>La batterie suffit</translation>
    </message>
    <message>
      <source>The client and the site.</source>
      <translation>Le client et le site.</translation>
    </message>
    <message>
      <source>The corners where four squares meet: a board of 9 by 7 squares is 8x6.</source>
      <translation>Les coins où se touchent quatre cases : un damier de 9 cases sur 7 s'écrit 8x6.</translation>
    </message>
    <message>
      <source>The costliest are kept.</source>
      <translation>Les plus pénalisants sont conservés.</translation>
    </message>
    <message>
      <source>The dome is shown without its photo.</source>
      <translation>La voûte est affichée sans sa photo.</translation>
    </message>
    <message>
      <source>The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.</source>
      <translation>La date la plus ancienne admise, comme 2022, 2022-05 ou 2022-05-30.</translation>
    </message>
    <message>
      <source>The field that holds each photo's path.</source>
      <translation>Le champ qui contient le chemin de chaque photo.</translation>
    </message>
    <message>
      <source>The field {field} is not used. To use it, give its name as “{label}”.</source>
      <translation>Le champ {field} n'est pas utilisé. Pour l'utiliser, donnez son nom dans « {label} ».</translation>
    </message>
    <message>
      <source>The first is on top. Empty: the project's visible base maps.</source>
      <translation>La première est au-dessus. Vide : les fonds de carte visibles du projet.</translation>
    </message>
    <message>
      <source>The input is no layer of points or lines. Make one first, with Centroids, Boundary or Create points layer from table.</source>
      <translation>L'entrée n'est pas une couche de points ou de lignes. Créez-en d'abord une avec Centroïdes, Limite ou Créer une couche de points à partir d'une table.</translation>
    </message>
    <message>
      <source>The latest date allowed, such as 2024, 2024-09 or 2024-09-15.</source>
      <translation>La date la plus récente admise, comme 2024, 2024-09 ou 2024-09-15.</translation>
    </message>
    <message>
      <source>The layer cannot be edited. Save a copy of it as a GeoPackage.</source>
      <translation>La couche n'est pas modifiable. Enregistrez-en une copie en GeoPackage.</translation>
    </message>
    <message>
      <source>The layer did not take the change. {cause}</source>
      <translation>La couche n'a pas accepté la modification. {cause}</translation>
    </message>
    <message>
      <source>The layer is no writable GeoPackage, so only a project keeps its style.</source>
      <translation>La couche n'est pas un GeoPackage modifiable : seul un projet conserve son style.</translation>
    </message>
    <message>
      <source>The layer then opens with this style in any project.</source>
      <translation>La couche s'ouvre alors avec ce style dans n'importe quel projet.</translation>
    </message>
    <message>
      <source>The months allowed, such as 5-9 or Nov-Mar. Empty: any, but of pictures that are about equally near, one with the trees in leaf.</source>
      <translation>Les mois admis, comme 5-9 ou Nov-Mar. Vide : tous, mais parmi des images à peu près aussi proches, une où les arbres sont en feuilles.</translation>
    </message>
    <message>
      <source>The most it delivers. Empty: none.</source>
      <translation>Le maximum qu'il délivre. Vide : sans limite.</translation>
    </message>
    <message>
      <source>The output of Summarise, for the map and a table.</source>
      <translation>La sortie de « Synthétiser par champ PV », pour la carte et un tableau.</translation>
    </message>
    <message>
      <source>The output {layer} has unsaved edits. Choose another output.</source>
      <translation>La sortie {layer} a des modifications non enregistrées. Choisissez une autre sortie.</translation>
    </message>
    <message>
      <source>The output {layer} holds corrections made by hand, at {count} of its points, which this run would lose. Choose another output, or use Recalculate for new figures.</source>
      <translation>La sortie {layer} contient des corrections manuelles sur {count} de ses points, que ce traitement ferait perdre. Choisissez une autre sortie, ou utilisez « Recalculer » pour de nouvelles valeurs.</translation>
    </message>
    <message>
      <source>The packages could not be installed: {error}</source>
      <translation>Les paquets n'ont pas pu être installés : {error}</translation>
    </message>
    <message>
      <source>The point is as it was assessed. Save to store that, or undo.</source>
      <translation>Le point est tel qu'il a été évalué. Enregistrez pour le garder ainsi, ou annulez.</translation>
    </message>
    <message>
      <source>The point is no longer in the layer, or a filter hides it.</source>
      <translation>Le point n'est plus dans la couche, ou un filtre le masque.</translation>
    </message>
    <message>
      <source>The projection of the views.</source>
      <translation>La projection des vues.</translation>
    </message>
    <message>
      <source>The sector is open above this; 0 removes all that is in it. A number, or the name of a field.</source>
      <translation>Au-dessus, le secteur est dégagé ; 0 supprime tout ce qu'il contient. Un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>The share of a surplus that is stored. About 0.85 for lead-acid.</source>
      <translation>La part d'un surplus qui est stockée. Environ 0,85 pour le plomb.</translation>
    </message>
    <message>
      <source>The share of light that the ground reflects.</source>
      <translation>La part de la lumière que le sol réfléchit.</translation>
    </message>
    <message>
      <source>The share of light that the ground reflects. Empty: each point keeps its own.</source>
      <translation>La part de la lumière que le sol réfléchit. Vide : chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>The share of the capacity at which the load is cut off.</source>
      <translation>La fraction de la capacité à laquelle la consommation est coupée.</translation>
    </message>
    <message>
      <source>The share of the panel's power that is left after dirt, wires and the charger.</source>
      <translation>La part de la puissance du panneau qui reste après les salissures, les câbles et le régulateur.</translation>
    </message>
    <message>
      <source>The share of the stored energy that reaches the load.</source>
      <translation>La part de l'énergie stockée qui parvient aux appareils.</translation>
    </message>
    <message>
      <source>The size of the pages.</source>
      <translation>Le format des pages.</translation>
    </message>
    <message>
      <source>The stored sky; the photo is not at hand.</source>
      <translation>Le ciel enregistré ; la photo n'est pas disponible.</translation>
    </message>
    <message>
      <source>The tilt and azimuth that get most light in this shade</source>
      <translation>L'inclinaison et l'azimut qui reçoivent le plus d'irradiation sous cet ombrage</translation>
    </message>
    <message>
      <source>The weather file {name}.</source>
      <translation>Le fichier météo {name}.</translation>
    </message>
    <message>
      <source>The zone of a camera clock that names none, such as Europe/Paris or +05:30.</source>
      <translation>Le fuseau d'une horloge d'appareil qui n'en indique pas, comme Europe/Paris ou +05:30.</translation>
    </message>
    <message>
      <source>They show a direction: a photo does not tell how far away an obstacle is.</source>
      <translation>Ils indiquent une direction : une photo ne dit pas à quelle distance est un obstacle.</translation>
    </message>
    <message>
      <source>This is a what-if: the figures include changes that are not in the photos.</source>
      <translation>Ceci est un scénario : les valeurs incluent des changements qui ne sont pas sur les photos.</translation>
    </message>
    <message>
      <source>Threshold (0 to 1)</source>
      <translation>Seuil (de 0 à 1)</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>Inclinaison</translation>
    </message>
    <message>
      <source>Tilt / azimuth</source>
      <translation>Inclinaison / azimut</translation>
    </message>
    <message>
      <source>Tilt and orientation factor</source>
      <translation>Facteur d'inclinaison et d'orientation</translation>
    </message>
    <message>
      <source>Tilt is from level. Azimuth is clockwise from true north: 90° is east, 180° south.</source>
      <translation>L'inclinaison se compte depuis l'horizontale. L'azimut se compte dans le sens horaire depuis le nord géographique : 90° est l'est, 180° le sud.</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Fuseau horaire</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titre</translation>
    </message>
    <message>
      <source>To azimuth</source>
      <translation>Azimut de fin</translation>
    </message>
    <message>
      <source>To elevation</source>
      <translation>Hauteur de fin</translation>
    </message>
    <message>
      <source>To pass: {rule}. A verdict is no approval by any incentive programme.</source>
      <translation>Pour être conforme : {rule}. Un verdict ne vaut pas agrément d'un programme d'aide.</translation>
    </message>
    <message>
      <source>Total solar resource fraction</source>
      <translation>Fraction totale de la ressource solaire</translation>
    </message>
    <message>
      <source>Total solar resource fraction, mean</source>
      <translation>Fraction totale de la ressource solaire, moyenne</translation>
    </message>
    <message>
      <source>Total solar resource fraction, worst</source>
      <translation>Fraction totale de la ressource solaire, pire valeur</translation>
    </message>
    <message>
      <source>Tries another plane. To store one, run Recalculate.</source>
      <translation>Essaie un autre plan. Pour l'enregistrer, lancez « Recalculer ».</translation>
    </message>
    <message>
      <source>Trying the packages inside QGIS…</source>
      <translation>Essai des paquets dans QGIS…</translation>
    </message>
    <message>
      <source>Turns 360° panoramas into level upward fisheye views that keep their geotag.
North is at the top and east on the left, as in a photo taken looking up. Where north cannot be found, the panorama's centre column is at the top and the view has no heading.</source>
      <translation>Transforme des panoramas à 360° en vues fisheye de niveau, tournées vers le zénith, qui gardent leur géolocalisation.
Le nord est en haut et l'est à gauche, comme sur une photo prise vers le haut. Si le nord est introuvable, la colonne centrale du panorama est en haut et la vue n'a pas de cap.</translation>
    </message>
    <message>
      <source>Turns a folder of geotagged fisheye photos or 360° panoramas into points with sky view factor, solar access and monthly shading coefficients.
Fisheye photos need the lens's field of view or a lens file. North comes from your heading, else from the sun in the photo, else from a tag that can be trusted; without it a point gets only its sky view factor.
Every photo gets a row, whose status and note say what went wrong. Save to a GeoPackage to keep the style, and the domes that Recalculate works from.</source>
      <translation>Transforme un dossier de photos fisheye ou de panoramas à 360° géolocalisés en points avec facteur de vue du ciel, accès solaire et coefficients d'ombrage mensuels.
Les photos fisheye demandent l'angle de champ de l'objectif ou un fichier d'objectif. Le nord vient de votre cap, sinon du soleil sur la photo, sinon d'une balise fiable ; sans lui, un point n'a que son facteur de vue du ciel.
Chaque photo reçoit une ligne, dont le statut et la note disent ce qui n'a pas marché. Enregistrez dans un GeoPackage pour garder le style, et les voûtes dont se sert « Recalculer ».</translation>
    </message>
    <message>
      <source>Turns horizon files of SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which every other algorithm then takes like a photo's.
Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of its own, at the survey's position. For files that name no position, give a latitude and longitude or a table of positions.</source>
      <translation>Transforme des fichiers d'horizon de SunEye, PVGIS, PVsyst ou PV*SOL en points évalués, que tous les autres algorithmes traitent comme ceux d'une photo.
Donnez un dossier, ou saisissez le chemin d'un fichier. Chaque ligne d'horizon d'un relevé SunEye devient un point à part, à la position du relevé. Pour les fichiers sans position, donnez une latitude et une longitude, ou une table de positions.</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Indécis</translation>
    </message>
    <message>
      <source>Underside of what is planned (m)</source>
      <translation>Dessous du projet (m)</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Unknown (see the note)</source>
      <translation>Inconnu (voir la note)</translation>
    </message>
    <message>
      <source>Unseen sky</source>
      <translation>Ciel non vu</translation>
    </message>
    <message>
      <source>Verdict</source>
      <translation>Verdict</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>Version</translation>
    </message>
    <message>
      <source>W</source>
      <translation>O</translation>
    </message>
    <message>
      <source>Warning (see the note)</source>
      <translation>Avertissement (voir la note)</translation>
    </message>
    <message>
      <source>Weather</source>
      <translation>Météo</translation>
    </message>
    <message>
      <source>Weather file</source>
      <translation>Fichier météo</translation>
    </message>
    <message>
      <source>What an array must reach to pass.</source>
      <translation>Ce qu'un champ PV doit atteindre pour être conforme.</translation>
    </message>
    <message>
      <source>What if</source>
      <translation>Scénario</translation>
    </message>
    <message>
      <source>What if: bare crowns are in leaf</source>
      <translation>Scénario : les houppiers nus sont en feuilles</translation>
    </message>
    <message>
      <source>What if: clear down to elevation (°)</source>
      <translation>Scénario : dégager jusqu'à la hauteur (°)</translation>
    </message>
    <message>
      <source>What if: clear from azimuth (°)</source>
      <translation>Scénario : dégager depuis l'azimut (°)</translation>
    </message>
    <message>
      <source>What if: clear to azimuth (°)</source>
      <translation>Scénario : dégager jusqu'à l'azimut (°)</translation>
    </message>
    <message>
      <source>What if: planned buildings and trees</source>
      <translation>Scénario : bâtiments et arbres en projet</translation>
    </message>
    <message>
      <source>What is ranked and judged: tsrf counts shade and orientation, access shade alone.</source>
      <translation>Ce qui est classé et jugé : tsrf compte l'ombrage et l'orientation, access l'ombrage seul.</translation>
    </message>
    <message>
      <source>When the light is lost</source>
      <translation>Quand l'irradiation est perdue</translation>
    </message>
    <message>
      <source>Where a crown begins, above the ground. A number, or the name of a field.</source>
      <translation>Là où commence un houppier, au-dessus du sol. Un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>Where it ends, going clockwise: 350 to 10 crosses north. A number, or the name of a field.</source>
      <translation>Là où il finit, dans le sens horaire : de 350 à 10, il traverse le nord. Un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>Where photos that have moved are sought.</source>
      <translation>Là où sont cherchées les photos déplacées.</translation>
    </message>
    <message>
      <source>Where relative paths start, if not at the project or the layer.</source>
      <translation>Le point de départ des chemins relatifs, si ce n'est ni le projet ni la couche.</translation>
    </message>
    <message>
      <source>Where the sector starts, clockwise from true north. A number, or the name of a field.</source>
      <translation>Là où commence le secteur, dans le sens horaire depuis le nord géographique. Un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>Why unmatched</source>
      <translation>Raison du non-rattachement</translation>
    </message>
    <message>
      <source>Work offline</source>
      <translation>Travailler hors ligne</translation>
    </message>
    <message>
      <source>Worst TSRF</source>
      <translation>Pire TSRF</translation>
    </message>
    <message>
      <source>Worst access</source>
      <translation>Pire accès</translation>
    </message>
    <message>
      <source>Worst month</source>
      <translation>Pire mois</translation>
    </message>
    <message>
      <source>Worst months</source>
      <translation>Pires mois</translation>
    </message>
    <message>
      <source>Worst point</source>
      <translation>Pire point</translation>
    </message>
    <message>
      <source>Writes a PDF for the client: map, tables, a page for each point, and the method.
A point's page shows its photo with mask and sun paths, its shade by month and by hour, and its costliest obstacles. Add the output of Summarise for the arrays' verdicts.
It takes up to 300 points, or 5000 without their own pages.</source>
      <translation>Écrit un PDF pour le client : carte, tableaux, une page par point, et la méthode.
La page d'un point montre sa photo avec le masque et les trajectoires du soleil, son ombrage par mois et par heure, et ses obstacles les plus pénalisants. Ajoutez la sortie de « Synthétiser par champ PV » pour les verdicts.
Il accepte jusqu'à 300 points, ou 5000 sans leurs pages.</translation>
    </message>
    <message>
      <source>Writes each photo's sky mask, and an overlay that shows the mask, north and the sun's monthly paths.
A mask is a PNG, white for sky, of the square around a fisheye's disk or of a panorama's whole frame. Correct it in any paint program and give its folder to Assess photos. A mask that you have changed is never overwritten.</source>
      <translation>Écrit le masque de ciel de chaque photo, et une superposition qui montre le masque, le nord et les trajectoires mensuelles du soleil.
Un masque est un PNG, blanc pour le ciel, du carré qui entoure le disque d'un fisheye ou de tout le panorama. Corrigez-le dans un logiciel de dessin et donnez son dossier à « Évaluer des photos ». Un masque que vous avez modifié n'est jamais écrasé.</translation>
    </message>
    <message>
      <source>Writes each point that was corrected in the Inspector as a square photo and its mask, to train the model on.
The pairs go into the folders photos and masks. The disk fills each square, and a panorama becomes its upward view.</source>
      <translation>Écrit chaque point corrigé dans l'Inspecteur sous forme d'une photo carrée et de son masque, pour entraîner le modèle.
Les paires vont dans les dossiers photos et masks. Le disque remplit chaque carré, et un panorama devient sa vue vers le zénith.</translation>
    </message>
    <message>
      <source>Writes each point's horizon for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), SAM's shading tables, and its hourly irradiance.
Each point gets a folder, with a text that states every file's convention. A horizon line cannot show sky under a crown or an overhang: skyshade_export.csv says how much that changes each point's solar access.</source>
      <translation>Écrit l'horizon de chaque point pour PVGIS, PVsyst, PV*SOL et HelioScope (en fichier SunEye), les tables d'ombrage de SAM, et son éclairement horaire.
Chaque point reçoit un dossier, avec un texte qui donne la convention de chaque fichier. Une ligne d'horizon ne peut pas montrer le ciel sous un houppier ou un surplomb : skyshade_export.csv indique de combien cela change l'accès solaire de chaque point.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Année</translation>
    </message>
    <message>
      <source>Yield lost a year</source>
      <translation>Productible perdu par an</translation>
    </message>
    <message>
      <source>Your name or company.</source>
      <translation>Votre nom ou votre entreprise.</translation>
    </message>
    <message>
      <source>Zoom in past 1:{scale} for the bars</source>
      <translation>Zoomez au-delà de 1:{scale} pour voir les barres</translation>
    </message>
    <message>
      <source>all around</source>
      <translation>tout autour</translation>
    </message>
    <message>
      <source>all year</source>
      <translation>toute l'année</translation>
    </message>
    <message>
      <source>auto finds it; full says that it fills the frame; diagonal is a full-frame fisheye, whose field of view is across the diagonal; x,y,radius gives it in the upright photo's pixels.</source>
      <translation>auto le détecte ; full indique qu'il remplit le cadre ; diagonal désigne un fisheye plein cadre, dont l'angle de champ se mesure sur la diagonale ; x,y,radius le donne en pixels de la photo redressée.</translation>
    </message>
    <message>
      <source>best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the year.</source>
      <translation>best_tilt et best_azim sont cherchés pour ces mois, comme 11-2 ou Jun-Aug, ou pour l'année (year).</translation>
    </message>
    <message>
      <source>best_tilt and best_azim are sought for these months, such as 11-2 or Jun-Aug, or for the year. Empty: each point keeps its own.</source>
      <translation>best_tilt et best_azim sont cherchés pour ces mois, comme 11-2 ou Jun-Aug, ou pour l'année (year). Vide : chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>equal leaves as much open sky at each azimuth as there really is; top follows the highest obstacle, as a SunEye does.</source>
      <translation>equal laisse à chaque azimut autant de ciel dégagé qu'il y en a réellement ; top suit l'obstacle le plus haut, comme un SunEye.</translation>
    </message>
    <message>
      <source>hatched: outside the photo</source>
      <translation>hachuré : hors de la photo</translation>
    </message>
    <message>
      <source>kWh per kWp</source>
      <translation>kWh par kWc</translation>
    </message>
    <message>
      <source>kWh per kWp a year</source>
      <translation>kWh par kWc et par an</translation>
    </message>
    <message>
      <source>kWh per kWp: a year's AC energy for each kilowatt of crystalline panels, after shade, reflection, heat, the inverter and {losses} % of other losses.</source>
      <translation>kWh par kWc : l'énergie annuelle en courant alternatif par kilowatt de panneaux cristallins, après l'ombrage, la réflexion, l'échauffement, l'onduleur et {losses} % d'autres pertes.</translation>
    </message>
    <message>
      <source>kWh per m²</source>
      <translation>kWh par m²</translation>
    </message>
    <message>
      <source>kWh/kWp</source>
      <translation>kWh/kWc</translation>
    </message>
    <message>
      <source>keep leaves each point its own source.</source>
      <translation>keep laisse à chaque point sa propre source.</translation>
    </message>
    <message>
      <source>mask changed after the photo</source>
      <translation>masque modifié après la photo</translation>
    </message>
    <message>
      <source>north as given</source>
      <translation>nord indiqué</translation>
    </message>
    <message>
      <source>north from the camera</source>
      <translation>nord d'après l'appareil</translation>
    </message>
    <message>
      <source>north from the camera's compass</source>
      <translation>nord d'après la boussole de l'appareil</translation>
    </message>
    <message>
      <source>north from the street service</source>
      <translation>nord d'après le service d'images de rue</translation>
    </message>
    <message>
      <source>north from the sun</source>
      <translation>nord d'après le soleil</translation>
    </message>
    <message>
      <source>panoramax needs no key; mapillary needs a free token; google needs your own key and agreement, and is billed.</source>
      <translation>panoramax ne demande pas de clé ; mapillary demande un jeton gratuit ; google demande votre propre clé et votre contrat, et il est facturé.</translation>
    </message>
    <message>
      <source>pip downloads the missing packages into {folder}, where they take up to 600 MB. QGIS's own packages stay as they are.</source>
      <translation>pip télécharge les paquets manquants dans {folder}, où ils occupent jusqu'à 600 Mo. Les paquets de QGIS restent tels quels.</translation>
    </message>
    <message>
      <source>pip failed, and nothing was changed. The log gives the cause: most often the connection, the proxy in QGIS's options, or a full disk.</source>
      <translation>pip a échoué, et rien n'a été modifié. Le journal en donne la cause : le plus souvent la connexion, le proxy des options de QGIS, ou un disque plein.</translation>
    </message>
    <message>
      <source>pvgis (NASA where it has no data), nasa, or the built-in clearsky, which is the default when working offline.</source>
      <translation>pvgis (la NASA là où il n'a pas de données), nasa, ou le clearsky intégré, qui est le choix par défaut hors ligne.</translation>
    </message>
    <message>
      <source>taken {date}</source>
      <translation>prise le {date}</translation>
    </message>
    <message>
      <source>{package} is installed, but does not load in QGIS: {error}</source>
      <translation>{package} est installé, mais ne se charge pas dans QGIS : {error}</translation>
    </message>
    <message>
      <source>{photo} (edited)</source>
      <translation>{photo} (modifiée)</translation>
    </message>
  </context>
</TS>