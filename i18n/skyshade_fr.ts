<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr" sourcelanguage="en">
  <!-- Model-translated. Corrections from native speakers are welcome. -->
  <context>
    <name>SkyShade</name>
    <message>
      <source>'{given}' is not a board size. Count the inner corners each way, from {fewest_corners} to {most_corners}: a board of 9 by 7 squares is 8x6.</source>
      <translation>« {given} » n'est pas une taille de damier. Comptez les coins intérieurs dans chaque sens, de {fewest_corners} à {most_corners} : un damier de 9 cases sur 7 s'écrit 8x6.</translation>
    </message>
    <message>
      <source>* The tilt, the azimuth or both are assumed.</source>
      <translation>* L'inclinaison, l'azimut ou les deux sont supposés.</translation>
    </message>
    <message>
      <source>30 or 6/12; 0 if flat</source>
      <translation>30 ou 6/12 ; 0 si plat</translation>
    </message>
    <message>
      <source>A GeoTIFF with a band for each figure.</source>
      <translation>Un GeoTIFF avec une bande par indicateur.</translation>
    </message>
    <message>
      <source>A PNG, JPEG or SVG picture for the first page.</source>
      <translation>Une image PNG, JPEG ou SVG pour la première page.</translation>
    </message>
    <message>
      <source>A Shapefile cuts notes at 254 characters.</source>
      <translation>Un Shapefile tronque les notes à 254 caractères.</translation>
    </message>
    <message>
      <source>A battery cannot be sized on a cloudless year. Give real weather.</source>
      <translation>Une batterie ne peut pas être dimensionnée sur une année sans nuages. Donnez une météo réelle.</translation>
    </message>
    <message>
      <source>A battery of {need_wh:.0f} Wh lasts all year.</source>
      <translation>Une batterie de {need_wh:.0f} Wh suffit toute l'année.</translation>
    </message>
    <message>
      <source>A calibration from SkyShade, OCamCalib, py-OCamCalib, py-omnicalib or OpenCV fisheye. It replaces the field of view and the projection.</source>
      <translation>Un étalonnage de SkyShade, OCamCalib, py-OCamCalib, py-omnicalib ou OpenCV fisheye. Il remplace l'angle de champ et la projection.</translation>
    </message>
    <message>
      <source>A calibration takes from {fewest_photos} to {most_photos} photos, not {count}. Give a folder with 10 to 20 photos of the checkerboard and nothing else.</source>
      <translation>Un étalonnage demande de {fewest_photos} à {most_photos} photos, et non {count}. Donnez un dossier qui contient 10 à 20 photos du damier et rien d'autre.</translation>
    </message>
    <message>
      <source>A cloudless year by Ineichen's model. It is not this place's weather.</source>
      <translation>Une année sans nuages selon le modèle d'Ineichen. Ce n'est pas la météo de ce lieu.</translation>
    </message>
    <message>
      <source>A coarse model that reaches well beyond the surface model, such as 20 km of 30 m cells.</source>
      <translation>Un modèle grossier qui s'étend bien au-delà du modèle de surface, par exemple sur 20 km avec des cellules de 30 m.</translation>
    </message>
    <message>
      <source>A face needs its pitch and its azimuth.</source>
      <translation>Un pan doit avoir une pente et un azimut.</translation>
    </message>
    <message>
      <source>A field gives the reason for each point.</source>
      <translation>Un champ donne la raison pour chaque point.</translation>
    </message>
    <message>
      <source>A field of view of {fov_deg:g}° does not fit the {projection} projection. Give the whole angle across the photo's circle, from 60° to {widest_deg}°.</source>
      <translation>Un angle de champ de {fov_deg:g}° ne convient pas à la projection {projection}. Donnez l'angle total d'un bord à l'autre du cercle de la photo, de 60° à {widest_deg}°.</translation>
    </message>
    <message>
      <source>A field. If empty, the photo's file name is used.</source>
      <translation>Un champ. Si vide, le nom de fichier de la photo est utilisé.</translation>
    </message>
    <message>
      <source>A higher quality finds finer twigs, and takes longer.</source>
      <translation>Une qualité supérieure détecte des branches plus fines, mais prend plus de temps.</translation>
    </message>
    <message>
      <source>A horizon line can leave as much open sky in each direction as there really is, or it can follow the highest obstacle, as a SunEye does.</source>
      <translation>Une ligne d'horizon peut laisser dans chaque direction autant de ciel dégagé qu'il y en a réellement, ou suivre l'obstacle le plus haut, comme un SunEye.</translation>
    </message>
    <message>
      <source>A horizon line cannot show partial shade on a roof face, so a month's shading is out by up to {gap_points:.0f} percentage points. The year's solar access is {line_access:.1%} by the line, and truly {access:.1%}. SAM's tables and the hourly file do show partial shade.</source>
      <translation>Une ligne d'horizon ne peut pas montrer l'ombrage partiel d'un pan de toiture, si bien que l'erreur sur l'ombrage d'un mois atteint {gap_points:.0f} points de pourcentage. L'accès solaire de l'année est de {line_access:.1%} d'après la ligne, et de {access:.1%} en réalité. Les tables de SAM et le fichier horaire tiennent bien compte de l'ombrage partiel.</translation>
    </message>
    <message>
      <source>A horizon line cannot show sky under a tree or an overhang. The file skyshade_export.csv says how much that changes the solar access.</source>
      <translation>Une ligne d'horizon ne peut pas montrer le ciel sous un arbre ou un surplomb. Le fichier skyshade_export.csv indique de combien cela change l'accès solaire.</translation>
    </message>
    <message>
      <source>A horizon line cannot show sky under an overhang. It gives a solar access of {line_access:.1%} instead of the true {access:.1%}, and a month's shading is out by up to {gap_points:.0f} percentage points. SAM's tables and the hourly file do include the overhang.</source>
      <translation>Une ligne d'horizon ne peut pas montrer le ciel sous un surplomb. Elle donne un accès solaire de {line_access:.1%} alors qu'il est en réalité de {access:.1%}, et l'erreur sur l'ombrage d'un mois atteint {gap_points:.0f} points de pourcentage. Les tables de SAM et le fichier horaire tiennent bien compte du surplomb.</translation>
    </message>
    <message>
      <source>A layout in which you moved, copied or deleted panels. They stay where they are, and get new figures.</source>
      <translation>Un calepinage dans lequel vous avez déplacé, copié ou supprimé des panneaux. Ils restent en place et reçoivent de nouvelles valeurs.</translation>
    </message>
    <message>
      <source>A lens file's name ends in .json. Name it {stem}.json.</source>
      <translation>Le nom d'un fichier d'objectif se termine par .json. Nommez-le {stem}.json.</translation>
    </message>
    <message>
      <source>A line gets a point at its start, and another each time this distance has passed. It is at least 1 m.</source>
      <translation>Une ligne reçoit un point à son origine, puis un autre à chaque intervalle de cette longueur. Celle-ci est d'au moins 1 m.</translation>
    </message>
    <message>
      <source>A map cannot show panels steeper than {steepest_deg}°. Lower TILT.</source>
      <translation>Une carte ne peut pas montrer des panneaux inclinés à plus de {steepest_deg}°. Réduisez TILT.</translation>
    </message>
    <message>
      <source>A map is saved as a GeoTIFF. Give {name} the ending .tif.</source>
      <translation>Une carte s'enregistre en GeoTIFF. Donnez à {name} l'extension .tif.</translation>
    </message>
    <message>
      <source>A mask is a PNG that is white for sky. It covers the square around a fisheye photo's circle, or a panorama's whole frame. You can correct it in any paint program, and give its folder to Assess photos. A mask that you have changed is never overwritten.</source>
      <translation>Un masque est un PNG où le ciel est blanc. Il couvre le carré qui entoure le cercle d'une photo fisheye, ou toute l'image d'un panorama. Vous pouvez le corriger dans un logiciel de dessin, puis donner son dossier à « Évaluer des photos ». Un masque que vous avez modifié n'est jamais écrasé.</translation>
    </message>
    <message>
      <source>A model shows the site as it was on the day of the flight, so trees may have grown since. It should reach 100 m beyond the points.</source>
      <translation>Un modèle montre le site tel qu'il était le jour du survol : les arbres ont pu pousser depuis. Il devrait s'étendre à 100 m au-delà des points.</translation>
    </message>
    <message>
      <source>A panel on “{worst}” gets about {less} less light than one on “{best}”.</source>
      <translation>Un panneau sur « {worst} » reçoit environ {less} de lumière en moins qu'un panneau sur « {best} ».</translation>
    </message>
    <message>
      <source>A person, or something on the camera, seems to hide part of the sky. That part counts as unseen sky. Check it in the Inspector, and keep below the lens next time.</source>
      <translation>Une personne, ou quelque chose sur l'appareil, semble cacher une partie du ciel. Cette partie compte comme ciel non vu. Vérifiez-la dans l'Inspecteur, et restez plus bas que l'objectif la prochaine fois.</translation>
    </message>
    <message>
      <source>A phone's position can be metres out. Drag each point to where you took its photo, and the roof map is updated. An orange cross shows where another photo would help most.</source>
      <translation>La position d'un téléphone peut être fausse de plusieurs mètres. Faites glisser chaque point là où vous avez pris sa photo : la carte de toiture se met à jour. Une croix orange indique où une photo de plus serait le plus utile.</translation>
    </message>
    <message>
      <source>A photo cannot show what stands behind an obstacle, so removing it may gain less than shown.</source>
      <translation>Une photo ne montre pas ce qui se trouve derrière un obstacle : le supprimer peut donc rapporter moins qu'indiqué.</translation>
    </message>
    <message>
      <source>A plain string inverter would do about as well as optimisers here.</source>
      <translation>Ici, un simple onduleur de chaîne ferait à peu près aussi bien que des optimiseurs.</translation>
    </message>
    <message>
      <source>A point belongs to the array that has its id. Without an id, it belongs to the array that it lies in, or to the nearest one within the snap distance. If the array has a tilt and azimuth, the point is recalculated for them.</source>
      <translation>Un point est rattaché au champ PV qui porte son identifiant. Sans identifiant, il est rattaché au champ PV où il se trouve, ou au plus proche dans la distance d'accrochage. Si le champ PV a une inclinaison et un azimut, le point est recalculé avec ceux-ci.</translation>
    </message>
    <message>
      <source>A point outside every array belongs to the nearest one within this distance. A phone's position is often about 5 m out.</source>
      <translation>Un point situé hors de tout champ PV est rattaché au plus proche dans cette distance. La position d'un téléphone est souvent fausse d'environ 5 m.</translation>
    </message>
    <message>
      <source>A report takes up to 300 points, or 5000 if you leave out the points' own pages.</source>
      <translation>Un rapport accepte jusqu'à 300 points, ou 5000 si vous omettez les pages de chaque point.</translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it with: pip install 'skyshade[dask]'</source>
      <translation>Un ordonnanceur nécessite Dask. Installez-le avec : pip install 'skyshade[dask]'</translation>
    </message>
    <message>
      <source>A sky detection model that you have trained, in place of the built-in one.</source>
      <translation>Un modèle de détection du ciel que vous avez entraîné, à la place du modèle intégré.</translation>
    </message>
    <message>
      <source>A table with the columns file, latitude and longitude. It is used instead of any position in the files.</source>
      <translation>Une table avec les colonnes file, latitude et longitude. Elle remplace toute position indiquée dans les fichiers.</translation>
    </message>
    <message>
      <source>A tilt, azimuth or direction was changed by hand, but this layer has no stored skies to recalculate from. Use a GeoPackage.</source>
      <translation>Une inclinaison, un azimut ou une direction ont été modifiés à la main, mais cette couche n'a pas de ciels enregistrés pour refaire le calcul. Utilisez un GeoPackage.</translation>
    </message>
    <message>
      <source>A typical year from PVGIS © European Union.</source>
      <translation>Une année type de PVGIS © Union européenne.</translation>
    </message>
    <message>
      <source>A wedge shows only a direction, since a photo does not tell how far away an obstacle is.</source>
      <translation>Un secteur n'indique qu'une direction, car une photo ne dit pas à quelle distance est un obstacle.</translation>
    </message>
    <message>
      <source>A what-if makes a new layer of points. Say where to save it with WHAT_IF.</source>
      <translation>Un scénario crée une nouvelle couche de points. Indiquez où l'enregistrer avec WHAT_IF.</translation>
    </message>
    <message>
      <source>A worker cannot load SkyShade ({cause}). Install it everywhere.</source>
      <translation>Un nœud de calcul ne peut pas charger SkyShade ({cause}). Installez-le partout.</translation>
    </message>
    <message>
      <source>A year of hourly weather: an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file. It is used instead of the weather that is chosen.</source>
      <translation>Une année de météo horaire : un fichier EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere ou PVGIS. Il remplace la météo choisie.</translation>
    </message>
    <message>
      <source>A {suffix} file cannot hold each point's stored sky, so the points cannot be recalculated or used for a roof map. Save them as a GeoPackage for that.</source>
      <translation>Un fichier {suffix} ne peut pas contenir le ciel enregistré de chaque point : les points ne pourront donc ni être recalculés ni servir à une carte de toiture. Pour cela, enregistrez-les en GeoPackage.</translation>
    </message>
    <message>
      <source>A4</source>
      <translation>A4</translation>
    </message>
    <message>
      <source>ALBEDO is {albedo:g}. Give a share from 0 to 1.</source>
      <translation>ALBEDO vaut {albedo:g}. Donnez une fraction de 0 à 1.</translation>
    </message>
    <message>
      <source>ARRAYS holds no roof face. Draw one.</source>
      <translation>ARRAYS ne contient aucun pan de toiture. Dessinez-en un.</translation>
    </message>
    <message>
      <source>ARRAYS is missing. Draw the roof faces as polygons, or get them from a surface model with Find and rank roof faces.</source>
      <translation>ARRAYS est manquant. Dessinez les pans de toiture sous forme de polygones, ou tirez-les d'un modèle de surface avec « Détecter et classer les pans de toiture ».</translation>
    </message>
    <message>
      <source>Access</source>
      <translation>Accès</translation>
    </message>
    <message>
      <source>Add an aerial photo…</source>
      <translation>Ajouter une photo aérienne…</translation>
    </message>
    <message>
      <source>Add photos with the board nearer the edge of the circle.</source>
      <translation>Ajoutez des photos où le damier est plus près du bord du cercle.</translation>
    </message>
    <message>
      <source>Add these photos to the survey “{survey}”? Choose No to start a new survey.</source>
      <translation>Ajouter ces photos au relevé « {survey} » ? Choisissez Non pour commencer un nouveau relevé.</translation>
    </message>
    <message>
      <source>Added to the compass reading of fisheye photos. A phone that points up can be out by 90° or 180°, so give this once you know it, even if it is 0. The reading is then trusted.</source>
      <translation>S'ajoute au cap de la boussole des photos fisheye. Un téléphone pointé vers le haut peut se tromper de 90° ou de 180° : donnez donc cette valeur dès que vous la connaissez, même si elle vaut 0. Le cap est alors jugé fiable.</translation>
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
      <source>Aerial photo</source>
      <translation>Photo aérienne</translation>
    </message>
    <message>
      <source>After you have moved or deleted panels, give their layer as the earlier layout to recalculate it. To see what the system gains from a what-if, such as a felled tree, do the same with the what-if's points.</source>
      <translation>Après avoir déplacé ou supprimé des panneaux, donnez leur couche comme calepinage précédent pour le recalculer. Pour voir ce que l'installation gagne dans un scénario, comme l'abattage d'un arbre, faites de même avec les points du scénario.</translation>
    </message>
    <message>
      <source>Albedo</source>
      <translation>Albédo</translation>
    </message>
    <message>
      <source>All formats</source>
      <translation>Tous les formats</translation>
    </message>
    <message>
      <source>Allow a margin: a typical year leaves out the worst winters, and a battery loses capacity to cold and age. The weather from NASA POWER has three real years.</source>
      <translation>Prévoyez une marge : une année type omet les pires hivers, et une batterie perd de sa capacité avec le froid et l'âge. La météo de NASA POWER comprend trois années réelles.</translation>
    </message>
    <message>
      <source>An HTML page of each point's charge over the year.</source>
      <translation>Une page HTML avec l'état de charge de chaque point au fil de l'année.</translation>
    </message>
    <message>
      <source>An array gets a verdict only for a tilt and azimuth that you gave. It never passes while one of its points lacks figures, and is undecided if the threshold lies within its range. A verdict is not an approval by any incentive programme.</source>
      <translation>Un champ PV ne reçoit de verdict que pour une inclinaison et un azimut que vous avez indiqués. Il n'est jamais conforme tant qu'un de ses points manque de valeurs, et le verdict est indécis si le seuil se situe dans sa fourchette. Un verdict ne vaut pas agrément d'un programme d'aide.</translation>
    </message>
    <message>
      <source>Angles and north</source>
      <translation>Angles et nord</translation>
    </message>
    <message>
      <source>Another program or run is writing to {path}, so it was left as it is. The results are in {aside}.</source>
      <translation>Un autre programme ou traitement écrit dans {path}, qui a donc été laissé tel quel. Les résultats sont dans {aside}.</translation>
    </message>
    <message>
      <source>Apr</source>
      <translation>avr.</translation>
    </message>
    <message>
      <source>April</source>
      <translation>avril</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Surface</translation>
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
      <source>Arrays: {passed} pass, {failed} fail, {undecided} undecided, {unjudged} without a verdict.</source>
      <translation>Champs PV conformes : {passed}, non conformes : {failed}, indécis : {undecided}, sans verdict : {unjudged}.</translation>
    </message>
    <message>
      <source>As the file says</source>
      <translation>Selon le fichier</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>Valeurs d'origine</translation>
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
      <source>Assess points from a surface model</source>
      <translation>Évaluer des points à partir d'un modèle de surface</translation>
    </message>
    <message>
      <source>Assess shade</source>
      <translation>Évaluer l'ombrage</translation>
    </message>
    <message>
      <source>Assess the photos</source>
      <translation>Évaluer les photos</translation>
    </message>
    <message>
      <source>Assess the photos and trace a roof face first.</source>
      <translation>Évaluez d'abord les photos et tracez un pan de toiture.</translation>
    </message>
    <message>
      <source>Assess the photos first, or choose a survey file.</source>
      <translation>Évaluez d'abord les photos, ou choisissez un fichier de relevé.</translation>
    </message>
    <message>
      <source>Assess the photos first.</source>
      <translation>Évaluez d'abord les photos.</translation>
    </message>
    <message>
      <source>Assessed points</source>
      <translation>Points évalués</translation>
    </message>
    <message>
      <source>Assesses points from a surface model instead of photos, for a site that nobody has visited.</source>
      <translation>Évalue des points à partir d'un modèle de surface plutôt que de photos, pour un site que personne n'a visité.</translation>
    </message>
    <message>
      <source>Assesses points, or lines at regular intervals, from nearby street panoramas of Panoramax, Mapillary or Google.</source>
      <translation>Évalue des points, ou des lignes à intervalle régulier, à partir de panoramas de rue proches, de Panoramax, Mapillary ou Google.</translation>
    </message>
    <message>
      <source>Assesses the points of a layer that has a photo's path in a field, such as one from QField, Mergin Maps or Import geotagged photos.</source>
      <translation>Évalue les points d'une couche dont un champ contient le chemin d'une photo, par exemple une couche issue de QField, de Mergin Maps ou de « Importer des photos géolocalisées ».</translation>
    </message>
    <message>
      <source>Assumed tilt / azimuth</source>
      <translation>Inclinaison / azimut supposés</translation>
    </message>
    <message>
      <source>At each point we record which parts of the sky are open, and which are hidden by trees, buildings and hills. The sun is then followed through a whole year in steps of five minutes. Direct sunlight counts when the sun stands in open sky. Light from the rest of the sky counts as far as the panel can see that sky (Perez's model).</source>
      <translation>En chaque point, nous relevons les parties du ciel qui sont dégagées et celles que masquent les arbres, les bâtiments et le relief. Le soleil est ensuite suivi sur une année entière, par pas de cinq minutes. Le rayonnement direct compte quand le soleil est dans le ciel dégagé. La lumière du reste du ciel compte dans la mesure où le panneau voit ce ciel (modèle de Perez).</translation>
    </message>
    <message>
      <source>Aug</source>
      <translation>août</translation>
    </message>
    <message>
      <source>August</source>
      <translation>août</translation>
    </message>
    <message>
      <source>Author</source>
      <translation>Auteur</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatique</translation>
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
      <translation>Azimut 0 dans les fichiers</translation>
    </message>
    <message>
      <source>Azimuth of racks (°)</source>
      <translation>Azimut des châssis (°)</translation>
    </message>
    <message>
      <source>Azimuth of the face (° from true north; south is 180)</source>
      <translation>Azimut du pan (° depuis le nord géographique ; sud = 180)</translation>
    </message>
    <message>
      <source>Azimuth {azimuth}°, elevation {elevation}°</source>
      <translation>Azimut {azimuth}°, hauteur {elevation}°</translation>
    </message>
    <message>
      <source>BUILDINGS holds no footprint. Check its filter or selection.</source>
      <translation>BUILDINGS ne contient aucune emprise. Vérifiez son filtre ou sa sélection.</translation>
    </message>
    <message>
      <source>BUILDINGS spans over {widest_km} km. Select one town, or check the layer's CRS.</source>
      <translation>BUILDINGS s'étend sur plus de {widest_km} km. Sélectionnez une seule commune, ou vérifiez le SCR de la couche.</translation>
    </message>
    <message>
      <source>Back to the point's own tilt and azimuth</source>
      <translation>Revenir à l'inclinaison et à l'azimut du point</translation>
    </message>
    <message>
      <source>Balanced</source>
      <translation>Équilibrée</translation>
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
      <source>Best angle</source>
      <translation>Angle optimal</translation>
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
      <source>Best tilt</source>
      <translation>Inclinaison optimale</translation>
    </message>
    <message>
      <source>Best tilt / azimuth here</source>
      <translation>Inclinaison / azimut optimaux ici</translation>
    </message>
    <message>
      <source>Brush</source>
      <translation>Pinceau</translation>
    </message>
    <message>
      <source>Building</source>
      <translation>Bâtiment</translation>
    </message>
    <message>
      <source>Building footprints. Each roof face keeps its building's attributes.</source>
      <translation>Les emprises des bâtiments. Chaque pan de toiture garde les attributs de son bâtiment.</translation>
    </message>
    <message>
      <source>Building footprints. If they have heights, they can be used instead of a surface model.</source>
      <translation>Les emprises des bâtiments. Si elles ont des hauteurs, elles peuvent remplacer un modèle de surface.</translation>
    </message>
    <message>
      <source>Buildings</source>
      <translation>Bâtiments</translation>
    </message>
    <message>
      <source>Buildings and trees stand about {height_m:.0f} m tall in the surface model. If they are not so tall, check the unit of its heights, and that it is not a shaded picture of the land.</source>
      <translation>Les bâtiments et les arbres mesurent environ {height_m:.0f} m dans le modèle de surface. S'ils ne sont pas si hauts, vérifiez l'unité de ses hauteurs, et qu'il ne s'agit pas d'une image de relief ombré.</translation>
    </message>
    <message>
      <source>Buildings without a height count as gaps in the model: {unknown} of them.</source>
      <translation>Bâtiments sans hauteur, qui comptent comme des lacunes du modèle : {unknown}.</translation>
    </message>
    <message>
      <source>By default each point keeps the weather that it was assessed with.</source>
      <translation>Par défaut, chaque point garde la météo avec laquelle il a été évalué.</translation>
    </message>
    <message>
      <source>By its time and place, the photo was taken at night. Take it again by daylight, or give the right time with POSITIONS.</source>
      <translation>D'après son heure et son lieu, la photo a été prise de nuit. Reprenez-la de jour, ou donnez la bonne heure avec POSITIONS.</translation>
    </message>
    <message>
      <source>By the lens file, this photo's circle would be {fov_deg:.0f}° across, which no fisheye is. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>D'après le fichier d'objectif, le cercle de cette photo couvrirait {fov_deg:.0f}°, ce qui ne correspond à aucun fisheye. Utilisez le fichier d'objectif de l'appareil et de l'objectif qui l'ont prise, ou étalonnez-les.</translation>
    </message>
    <message>
      <source>CANOPY is too high for trees. Give the heights above the ground.</source>
      <translation>CANOPY est trop haut pour des arbres. Donnez les hauteurs au-dessus du sol.</translation>
    </message>
    <message>
      <source>CANOPY lies outside the surface model. Check the CRS of both.</source>
      <translation>CANOPY est en dehors du modèle de surface. Vérifiez le SCR des deux.</translation>
    </message>
    <message>
      <source>CRS of the positions</source>
      <translation>SCR des positions</translation>
    </message>
    <message>
      <source>CRS of the surface model</source>
      <translation>SCR du modèle de surface</translation>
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
      <source>Cannot read the logo {path}. Give a PNG, JPEG or SVG picture.</source>
      <translation>Impossible de lire le logo {path}. Donnez une image PNG, JPEG ou SVG.</translation>
    </message>
    <message>
      <source>Cannot read {file}: {cause}. Check the path.</source>
      <translation>Impossible de lire {file} : {cause}. Vérifiez le chemin.</translation>
    </message>
    <message>
      <source>Cannot read {path} as a point cloud: {cause}. Check that the file is whole.</source>
      <translation>Impossible de lire {path} comme nuage de points : {cause}. Vérifiez que le fichier est complet.</translation>
    </message>
    <message>
      <source>Cannot read {path} as a raster: {cause}. Check that the file is whole.</source>
      <translation>Impossible de lire {path} comme raster : {cause}. Vérifiez que le fichier est complet.</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}. Check its permissions.</source>
      <translation>Impossible de lire {path} : {cause}. Vérifiez ses droits d'accès.</translation>
    </message>
    <message>
      <source>Cannot read {path}: {cause}. Choose a whole model folder, or reinstall SkyShade to restore its own.</source>
      <translation>Impossible de lire {path} : {cause}. Choisissez un dossier de modèle complet, ou réinstallez SkyShade pour restaurer le sien.</translation>
    </message>
    <message>
      <source>Cannot write {folder}. {cause}</source>
      <translation>Impossible d'écrire dans {folder}. {cause}</translation>
    </message>
    <message>
      <source>Cannot write {name}. Its name must end in .pdf.</source>
      <translation>Impossible d'écrire {name}. Son nom doit se terminer par .pdf.</translation>
    </message>
    <message>
      <source>Cannot write {name}: it took only {held} of {count} rows. Make room on the disk, or choose a GeoPackage.</source>
      <translation>Impossible d'écrire {name} : il n'a accepté que {held} des {count} lignes. Libérez de la place sur le disque, ou choisissez un GeoPackage.</translation>
    </message>
    <message>
      <source>Cannot write {path}. Choose a file in a folder that you may change.</source>
      <translation>Impossible d'écrire {path}. Choisissez un fichier dans un dossier que vous avez le droit de modifier.</translation>
    </message>
    <message>
      <source>Cannot write {path}. {cause}</source>
      <translation>Impossible d'écrire {path}. {cause}</translation>
    </message>
    <message>
      <source>Cannot write {path}: {cause}. Close it, make room or choose another place.</source>
      <translation>Impossible d'écrire {path} : {cause}. Fermez-le, libérez de la place ou choisissez un autre emplacement.</translation>
    </message>
    <message>
      <source>Change the points' figures</source>
      <translation>Modifier les valeurs des points</translation>
    </message>
    <message>
      <source>Changed by hand</source>
      <translation>Modifié à la main</translation>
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
      <source>Check</source>
      <translation>Vérification</translation>
    </message>
    <message>
      <source>Chimney</source>
      <translation>Cheminée</translation>
    </message>
    <message>
      <source>Chimney or vent</source>
      <translation>Cheminée ou évent</translation>
    </message>
    <message>
      <source>Chimneys and vents</source>
      <translation>Cheminées et évents</translation>
    </message>
    <message>
      <source>Chimneys or areas to keep free that lie over {near_m:g} m from every roof face: {count}. Check that they are in the right place.</source>
      <translation>Cheminées ou zones à laisser libres situées à plus de {near_m:g} m de tout pan de toiture : {count}. Vérifiez leur emplacement.</translation>
    </message>
    <message>
      <source>Chimneys, dormers and areas to keep free</source>
      <translation>Cheminées, lucarnes et zones à laisser libres</translation>
    </message>
    <message>
      <source>Choose a folder for the sample survey</source>
      <translation>Choisissez un dossier pour le relevé d'exemple</translation>
    </message>
    <message>
      <source>Choose the folder of photos first.</source>
      <translation>Choisissez d'abord le dossier de photos.</translation>
    </message>
    <message>
      <source>Choose the folder with your photos of the sky. For a fisheye lens, also type its field of view. The weather is downloaded, unless you choose a weather file.</source>
      <translation>Choisissez le dossier de vos photos du ciel. Pour un objectif fisheye, saisissez aussi son angle de champ. La météo est téléchargée, sauf si vous choisissez un fichier météo.</translation>
    </message>
    <message>
      <source>Choosing versions that fit QGIS's own packages…</source>
      <translation>Choix de versions compatibles avec les paquets de QGIS…</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>Cercle</translation>
    </message>
    <message>
      <source>Circle of the fisheye photo</source>
      <translation>Cercle de la photo fisheye</translation>
    </message>
    <message>
      <source>Click a distant landmark in the photo, such as a mast or a roof's corner.</source>
      <translation>Cliquez dans la photo sur un repère lointain, comme un mât ou l'angle d'un toit.</translation>
    </message>
    <message>
      <source>Click a panel on the map to take it out of the system.</source>
      <translation>Cliquez sur un panneau de la carte pour le retirer de l'installation.</translation>
    </message>
    <message>
      <source>Click an assessed point on the map.</source>
      <translation>Cliquez sur un point évalué de la carte.</translation>
    </message>
    <message>
      <source>Click around the tree's crown, a metre outside it. End with a right click.</source>
      <translation>Cliquez tout autour du houppier de l'arbre, à un mètre de celui-ci. Terminez par un clic droit.</translation>
    </message>
    <message>
      <source>Click each corner, starting with the eave. End with a right click.</source>
      <translation>Cliquez sur chaque angle, en commençant par l'égout du toit. Terminez par un clic droit.</translation>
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
      <source>Click the map where you took this photo.</source>
      <translation>Cliquez sur la carte à l'endroit où vous avez pris cette photo.</translation>
    </message>
    <message>
      <source>Click the middle of the sun in the photo.</source>
      <translation>Cliquez sur le centre du soleil dans la photo.</translation>
    </message>
    <message>
      <source>Click three of its corners. No panel is placed on it, and it casts shade.</source>
      <translation>Cliquez sur trois de ses angles. Cet obstacle ne reçoit aucun panneau et fait de l'ombre.</translation>
    </message>
    <message>
      <source>Clockwise from true north. For a panorama it is the direction of its centre. If empty, north is found from the sun, the compass reading and the other photos.</source>
      <translation>Dans le sens horaire depuis le nord géographique. Pour un panorama, c'est la direction de son centre. Si vide, le nord est déduit du soleil, du cap de la boussole et des autres photos.</translation>
    </message>
    <message>
      <source>Clockwise from true north. If empty, each point keeps its own.</source>
      <translation>Dans le sens horaire depuis le nord géographique. Si vide, chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>Clockwise from true north. If empty, the racks face the same way as the roof face or, on a level one, towards the equator.</source>
      <translation>Dans le sens horaire depuis le nord géographique. Si vide, les châssis sont orientés comme le pan de toiture ou, s'il est horizontal, vers l'équateur.</translation>
    </message>
    <message>
      <source>Clockwise from true north: 90 is east, 180 south. If empty, each point keeps its own.</source>
      <translation>Dans le sens horaire depuis le nord géographique : 90 est l'est, 180 le sud. Si vide, chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Cloudless year (no kWh)</source>
      <translation>Année sans nuages (pas de kWh)</translation>
    </message>
    <message>
      <source>Comments</source>
      <translation>Commentaires</translation>
    </message>
    <message>
      <source>Compass: {angle}°</source>
      <translation>Boussole : {angle}°</translation>
    </message>
    <message>
      <source>Conclusion</source>
      <translation>Conclusion</translation>
    </message>
    <message>
      <source>Confirms that you have checked the outline of the sky, the circle and north</source>
      <translation>Confirme que vous avez vérifié le contour du ciel, le cercle et le nord</translation>
    </message>
    <message>
      <source>Contact details</source>
      <translation>Coordonnées de contact</translation>
    </message>
    <message>
      <source>Correction to the compass reading (°)</source>
      <translation>Correction du cap de la boussole (°)</translation>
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
      <source>DATE_FROM is after DATE_TO. Swap them.</source>
      <translation>DATE_FROM est postérieur à DATE_TO. Inversez-les.</translation>
    </message>
    <message>
      <source>DISK is “{given}”. Write auto, full, diagonal, or x,y,radius in pixels.</source>
      <translation>DISK vaut « {given} ». Écrivez auto, full, diagonal, ou x,y,radius en pixels.</translation>
    </message>
    <message>
      <source>Daily load</source>
      <translation>Consommation journalière</translation>
    </message>
    <message>
      <source>Dec</source>
      <translation>déc.</translation>
    </message>
    <message>
      <source>December</source>
      <translation>décembre</translation>
    </message>
    <message>
      <source>Design the system</source>
      <translation>Concevoir l'installation</translation>
    </message>
    <message>
      <source>Diffuse shading</source>
      <translation>Ombrage du diffus</translation>
    </message>
    <message>
      <source>Direct-light shading, April</source>
      <translation>Ombrage du direct, avril</translation>
    </message>
    <message>
      <source>Direct-light shading, August</source>
      <translation>Ombrage du direct, août</translation>
    </message>
    <message>
      <source>Direct-light shading, December</source>
      <translation>Ombrage du direct, décembre</translation>
    </message>
    <message>
      <source>Direct-light shading, February</source>
      <translation>Ombrage du direct, février</translation>
    </message>
    <message>
      <source>Direct-light shading, January</source>
      <translation>Ombrage du direct, janvier</translation>
    </message>
    <message>
      <source>Direct-light shading, July</source>
      <translation>Ombrage du direct, juillet</translation>
    </message>
    <message>
      <source>Direct-light shading, June</source>
      <translation>Ombrage du direct, juin</translation>
    </message>
    <message>
      <source>Direct-light shading, March</source>
      <translation>Ombrage du direct, mars</translation>
    </message>
    <message>
      <source>Direct-light shading, May</source>
      <translation>Ombrage du direct, mai</translation>
    </message>
    <message>
      <source>Direct-light shading, November</source>
      <translation>Ombrage du direct, novembre</translation>
    </message>
    <message>
      <source>Direct-light shading, October</source>
      <translation>Ombrage du direct, octobre</translation>
    </message>
    <message>
      <source>Direct-light shading, September</source>
      <translation>Ombrage du direct, septembre</translation>
    </message>
    <message>
      <source>Direct-light shading, year</source>
      <translation>Ombrage du direct, année</translation>
    </message>
    <message>
      <source>Direction</source>
      <translation>Direction</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge</source>
      <translation>Direction du bord supérieur de la photo</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge (° from true north; optional)</source>
      <translation>Direction du bord supérieur de la photo (° depuis le nord géographique ; facultatif)</translation>
    </message>
    <message>
      <source>Direction of the photo's top edge (°)</source>
      <translation>Direction du bord supérieur de la photo (°)</translation>
    </message>
    <message>
      <source>Disagreement with the surface model</source>
      <translation>Écart avec le modèle de surface</translation>
    </message>
    <message>
      <source>Discharging efficiency</source>
      <translation>Rendement de décharge</translation>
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
      <source>Downloading and unpacking…</source>
      <translation>Téléchargement et décompression…</translation>
    </message>
    <message>
      <source>Drag</source>
      <translation>Glisser</translation>
    </message>
    <message>
      <source>Drag a panel on the map. It snaps to the panels beside it.</source>
      <translation>Faites glisser un panneau sur la carte. Il s'accroche aux panneaux voisins.</translation>
    </message>
    <message>
      <source>Drag around the middle until the compass fits the photo.</source>
      <translation>Faites glisser autour du centre jusqu'à ce que la boussole corresponde à la photo.</translation>
    </message>
    <message>
      <source>Drag points</source>
      <translation>Déplacer les points</translation>
    </message>
    <message>
      <source>Drag the circle's edge to resize it, or its inside to move it onto the rim.</source>
      <translation>Faites glisser le bord du cercle pour le redimensionner, ou son intérieur pour le caler sur le bord de l'image.</translation>
    </message>
    <message>
      <source>Draws assessed points in one of the ready styles, with map tips and a tidy form.</source>
      <translation>Dessine les points évalués dans l'un des styles prêts à l'emploi, avec des infobulles et un formulaire soigné.</translation>
    </message>
    <message>
      <source>E</source>
      <translation>E</translation>
    </message>
    <message>
      <source>Each array's azimuth, clockwise from true north: 90 is east. If empty, the array's field azimuth is used. Without that field, each point keeps its own.</source>
      <translation>L'azimut de chaque champ PV, dans le sens horaire depuis le nord géographique : 90 est l'est. Si vide, l'attribut azimuth du champ PV est utilisé. Sans cet attribut, chaque point garde le sien.</translation>
    </message>
    <message>
      <source>Each array's tilt, from 0 (level) to 90. If empty, the array's field tilt is used. Without that field, each point keeps its own.</source>
      <translation>L'inclinaison de chaque champ PV, de 0 (horizontal) à 90. Si vide, l'attribut tilt du champ PV est utilisé. Sans cet attribut, chaque point garde la sienne.</translation>
    </message>
    <message>
      <source>Each panel's yield is worked out from the light at its own place. It allows for shade, reflection, heat, the inverter and {losses} of other losses, such as dirt and wiring.</source>
      <translation>Le productible de chaque panneau est calculé d'après l'irradiation à son emplacement. Il tient compte de l'ombrage, de la réflexion, de l'échauffement, de l'onduleur et de {losses} d'autres pertes, comme les salissures et le câblage.</translation>
    </message>
    <message>
      <source>Each picture's skyline is matched to this model, which gives north and a better position, even under cloud. Give a raster, a LAS or LAZ file, or a folder of tiles.</source>
      <translation>La ligne d'horizon de chaque image est calée sur ce modèle, ce qui donne le nord et une meilleure position, même par temps couvert. Donnez un raster, un fichier LAS ou LAZ, ou un dossier de dalles.</translation>
    </message>
    <message>
      <source>Each point keeps its tilt, azimuth, north, weather and albedo unless you give new ones, here or by typing them into its row. In QGIS, angles may be expressions. For example, "heading" + 90 as the direction of the photo's top edge turns every photo by 90°.</source>
      <translation>Chaque point garde son inclinaison, son azimut, son nord, sa météo et son albédo, sauf si vous en donnez d'autres, ici ou en les saisissant dans sa ligne. Dans QGIS, les angles peuvent être des expressions. Par exemple, "heading" + 90 comme direction du bord supérieur de la photo tourne chaque photo de 90°.</translation>
    </message>
    <message>
      <source>Each roof face gets its tilt, azimuth, usable area, kWp and kWh, with the shade of the buildings, trees and hills around it. Chimneys and dormers are cut out. The panels are assumed to lie flat on the roof, without racks even on a flat roof. North faces and shaded ones count too, unless you give a minimum TSRF, such as 0.7.</source>
      <translation>Chaque pan de toiture reçoit son inclinaison, son azimut, sa surface utile, ses kWc et ses kWh, compte tenu de l'ombre des bâtiments, des arbres et du relief alentour. Les cheminées et les lucarnes sont exclues. Les panneaux sont supposés posés à plat sur le toit, sans châssis, même sur un toit plat. Les pans orientés au nord et les pans ombragés comptent aussi, sauf si vous donnez un TSRF minimal, par exemple 0,7.</translation>
    </message>
    <message>
      <source>Each view is a square picture.</source>
      <translation>Chaque vue est une image carrée.</translation>
    </message>
    <message>
      <source>Earlier layout, to recalculate</source>
      <translation>Calepinage précédent, à recalculer</translation>
    </message>
    <message>
      <source>East (north is 90), as in GRASS</source>
      <translation>Est (le nord vaut 90), comme dans GRASS</translation>
    </message>
    <message>
      <source>Edited</source>
      <translation>Modifié</translation>
    </message>
    <message>
      <source>Electricity by month (kWh)</source>
      <translation>Production mensuelle (kWh)</translation>
    </message>
    <message>
      <source>Energy unmet</source>
      <translation>Énergie non fournie</translation>
    </message>
    <message>
      <source>Equidistant</source>
      <translation>Équidistante</translation>
    </message>
    <message>
      <source>Equisolid</source>
      <translation>Équisolide</translation>
    </message>
    <message>
      <source>Error of a corner: 0 to {worst_px:g} px</source>
      <translation>Erreur d'un coin : de 0 à {worst_px:g} px</translation>
    </message>
    <message>
      <source>Every cell lies so near an edge or a gap of the surface model that its shade is not known. Give a model that reaches 100 m beyond the site.</source>
      <translation>Toutes les cellules sont si près d'un bord ou d'une lacune du modèle de surface que leur ombrage est inconnu. Donnez un modèle qui s'étend à 100 m au-delà du site.</translation>
    </message>
    <message>
      <source>Every photo gets a point. Its status and note say whether anything went wrong, and what to do.</source>
      <translation>Chaque photo reçoit un point. Son statut et sa note disent s'il y a eu un problème, et que faire.</translation>
    </message>
    <message>
      <source>Every point is on a face, and none has a warning</source>
      <translation>Tous les points sont sur un pan, et aucun n'a d'avertissement</translation>
    </message>
    <message>
      <source>Export corrected masks</source>
      <translation>Exporter les masques corrigés</translation>
    </message>
    <message>
      <source>Export for a simulator</source>
      <translation>Exporter pour un simulateur</translation>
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
      <source>Face</source>
      <translation>Pan</translation>
    </message>
    <message>
      <source>Faces: {names}</source>
      <translation>Pans : {names}</translation>
    </message>
    <message>
      <source>Fail</source>
      <translation>Non conforme</translation>
    </message>
    <message>
      <source>Failed (see the note)</source>
      <translation>Échec (voir la note)</translation>
    </message>
    <message>
      <source>Fast</source>
      <translation>Rapide</translation>
    </message>
    <message>
      <source>Feb</source>
      <translation>févr.</translation>
    </message>
    <message>
      <source>February</source>
      <translation>février</translation>
    </message>
    <message>
      <source>Feet</source>
      <translation>Pieds</translation>
    </message>
    <message>
      <source>Field of view (°)</source>
      <translation>Angle de champ (°)</translation>
    </message>
    <message>
      <source>Field with the buildings' heights (m)</source>
      <translation>Champ de la hauteur des bâtiments (m)</translation>
    </message>
    <message>
      <source>Figures are for</source>
      <translation>Valeurs calculées pour</translation>
    </message>
    <message>
      <source>Find and rank roof faces</source>
      <translation>Détecter et classer les pans de toiture</translation>
    </message>
    <message>
      <source>Find the photos…</source>
      <translation>Retrouver les photos…</translation>
    </message>
    <message>
      <source>Find the shade in your photos</source>
      <translation>Repérez l'ombrage sur vos photos</translation>
    </message>
    <message>
      <source>Finds the roof faces of each building in a surface model, and ranks them by yield.</source>
      <translation>Détecte les pans de toiture de chaque bâtiment dans un modèle de surface, et les classe par productible.</translation>
    </message>
    <message>
      <source>Finds the sky in each photo and writes it as a mask. It also writes an overlay: the photo with the mask, north and the sun's monthly paths drawn on it.</source>
      <translation>Détecte le ciel sur chaque photo et l'écrit sous forme de masque. Écrit aussi une superposition : la photo avec le masque, le nord et les trajectoires mensuelles du soleil.</translation>
    </message>
    <message>
      <source>Fisheye photos are mirrored</source>
      <translation>Les photos fisheye sont en miroir</translation>
    </message>
    <message>
      <source>Fisheye photos need the lens's field of view or a lens file. North is found from the sun, the compass reading, the other photos and any surface model, unless you give the direction of the photo's top edge. If north stays unknown, the point gets a range of solar access but no monthly figures.</source>
      <translation>Les photos fisheye demandent l'angle de champ de l'objectif ou un fichier d'objectif. Le nord est déduit du soleil, du cap de la boussole, des autres photos et d'un éventuel modèle de surface, sauf si vous donnez la direction du bord supérieur de la photo. Si le nord reste inconnu, le point reçoit une fourchette d'accès solaire, mais pas de valeurs mensuelles.</translation>
    </message>
    <message>
      <source>Fisheye views</source>
      <translation>Vues fisheye</translation>
    </message>
    <message>
      <source>Five photos are enough for a roof face: one near each corner and one in the middle. Photos say little about things within 4 m, so draw chimneys, vents and dormers, and give their height.</source>
      <translation>Cinq photos suffisent pour un pan de toiture : une près de chaque angle et une au milieu. Les photos renseignent mal sur ce qui est à moins de 4 m : dessinez donc les cheminées, les évents et les lucarnes, et donnez leur hauteur.</translation>
    </message>
    <message>
      <source>Flat</source>
      <translation>Plat</translation>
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
      <source>Folder of the project</source>
      <translation>Dossier du projet</translation>
    </message>
    <message>
      <source>Follows the highest obstacle</source>
      <translation>Suit l'obstacle le plus haut</translation>
    </message>
    <message>
      <source>Footprints do not show the shape of a roof, so it is assumed to be flat and clear. Give SURFACE to find its real faces.</source>
      <translation>Les emprises ne montrent pas la forme d'un toit : il est donc supposé plat et dégagé. Donnez SURFACE pour détecter ses véritables pans.</translation>
    </message>
    <message>
      <source>For Google. A run that needs more requests says how many, and buys none. Give 0 to only count them.</source>
      <translation>Pour Google. Un traitement qui demande plus de requêtes indique combien, et n'en achète aucune. Donnez 0 pour seulement les compter.</translation>
    </message>
    <message>
      <source>For Mapillary and Google: an API Header configuration with a header called key. To sign Google's requests, add one called secret.</source>
      <translation>Pour Mapillary et Google : une configuration de type En-tête d'API, avec un en-tête nommé key. Pour signer les requêtes de Google, ajoutez-en un nommé secret.</translation>
    </message>
    <message>
      <source>For a short report, or a large survey.</source>
      <translation>Pour un rapport court, ou un grand relevé.</translation>
    </message>
    <message>
      <source>For a table with x and y in place of longitude and latitude, such as EPSG:25832.</source>
      <translation>Pour une table avec x et y au lieu de la longitude et de la latitude, par exemple EPSG:25832.</translation>
    </message>
    <message>
      <source>For cameras without GPS: a GPS track, or a table with the columns photo, latitude and longitude, and optionally time and heading.</source>
      <translation>Pour les appareils sans GPS : une trace GPS, ou une table avec les colonnes photo, latitude et longitude, et éventuellement time et heading.</translation>
    </message>
    <message>
      <source>For fisheye pictures that have east on the right when north is at the top.</source>
      <translation>Pour les images fisheye où l'est est à droite quand le nord est en haut.</translation>
    </message>
    <message>
      <source>For points without a photo, the shade comes from a surface model of the buildings and trees, not from a visit. What has been built, felled or has grown since the model was made is missing, and the likely range does not allow for it.</source>
      <translation>Pour les points sans photo, l'ombrage provient d'un modèle de surface des bâtiments et des arbres, et non d'une visite. Ce qui a été construit, a été abattu ou a poussé depuis la création du modèle n'y figure pas, et la fourchette probable n'en tient pas compte.</translation>
    </message>
    <message>
      <source>For programs that need pure black and white: a pixel is white if more than this share of it is sky, such as 0.5. If empty, a pixel's grey shows its share of sky, which gives more exact figures.</source>
      <translation>Pour les programmes qui exigent du noir et blanc pur : un pixel est blanc si sa part de ciel dépasse cette valeur, par exemple 0,5. Si vide, le gris d'un pixel indique sa part de ciel, ce qui donne des valeurs plus exactes.</translation>
    </message>
    <message>
      <source>For the roof map, the same is done for every spot on the roof. The map is most certain near the points.</source>
      <translation>Pour la carte de toiture, le même calcul est fait en chaque endroit du toit. C'est près des points que la carte est la plus sûre.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>From 0 (level) to 90, or a pitch such as 6/12. If empty, each point keeps its own.</source>
      <translation>De 0 (horizontal) à 90, ou une pente comme 6/12. Si vide, chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>From 0 (level) to 90, or a pitch such as 6/12. If empty, it is that of the roof face or, without one, the ideal tilt for the site.</source>
      <translation>De 0 (horizontal) à 90, ou une pente comme 6/12. Si vide, c'est celle du pan de toiture ou, à défaut, l'inclinaison idéale du site.</translation>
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
      <source>From the front of one row to the front of the next. If empty, the rows are spaced so that none shades the next at noon in midwinter.</source>
      <translation>De l'avant d'une rangée à l'avant de la suivante. Si vide, les rangées sont espacées de sorte qu'aucune n'ombrage la suivante à midi au solstice d'hiver.</translation>
    </message>
    <message>
      <source>Gain</source>
      <translation>Gain</translation>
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
      <source>Gap between panels (m)</source>
      <translation>Écart entre panneaux (m)</translation>
    </message>
    <message>
      <source>Getting the weather…</source>
      <translation>Chargement de la météo…</translation>
    </message>
    <message>
      <source>Give ARRAYS, or choose a field as POINT_ID to group the points by.</source>
      <translation>Donnez ARRAYS, ou choisissez comme POINT_ID un champ pour regrouper les points.</translation>
    </message>
    <message>
      <source>Give INPUT or SURFACE, or both.</source>
      <translation>Donnez INPUT, SURFACE ou les deux.</translation>
    </message>
    <message>
      <source>Give SURFACE, or BUILDINGS with their heights.</source>
      <translation>Donnez SURFACE, ou BUILDINGS avec leurs hauteurs.</translation>
    </message>
    <message>
      <source>Give a constant load, a day and a night load, or a table of loads in local standard time. The simulation needs real weather, not the cloudless year.</source>
      <translation>Donnez une consommation constante, une consommation de jour et une de nuit, ou un profil de consommation en heure normale locale. La simulation demande une météo réelle, et non l'année sans nuages.</translation>
    </message>
    <message>
      <source>Give a folder, or type one file's path. Each skyline of a SunEye survey becomes a point of its own, at the survey's position. For files that name no position, give a latitude and longitude or a table of positions.</source>
      <translation>Donnez un dossier, ou saisissez le chemin d'un fichier. Chaque ligne d'horizon d'un relevé SunEye devient un point à part, à la position du relevé. Pour les fichiers sans position, donnez une latitude et une longitude, ou une table de positions.</translation>
    </message>
    <message>
      <source>Give both LATITUDE (-90 to 90) and LONGITUDE (-180 to 180).</source>
      <translation>Donnez à la fois LATITUDE (de -90 à 90) et LONGITUDE (de -180 à 180).</translation>
    </message>
    <message>
      <source>Give the roof faces to get one set of files for each face, which is what a simulator takes. Without them, each point gets its own set. A text file in each folder explains the files' angles and units.</source>
      <translation>Donnez les pans de toiture pour obtenir un jeu de fichiers par pan, comme l'attend un simulateur. Sans eux, chaque point reçoit son propre jeu. Dans chaque dossier, un fichier texte explique les angles et les unités des fichiers.</translation>
    </message>
    <message>
      <source>Gives assessed points new figures for another tilt, azimuth, north or weather. It works from each point's stored sky, so it does not need the photos.</source>
      <translation>Donne aux points évalués de nouvelles valeurs pour une autre inclinaison, un autre azimut, un autre nord ou une autre météo. Le calcul part du ciel enregistré de chaque point : les photos ne sont donc pas nécessaires.</translation>
    </message>
    <message>
      <source>Going by the sun or the other pictures, the picture's compass reading is {turn_deg:.0f}° out. It was corrected.</source>
      <translation>D'après le soleil ou les autres images, le cap de la boussole de cette image est faux de {turn_deg:.0f}°. Il a été corrigé.</translation>
    </message>
    <message>
      <source>Going by the sun, the photo's top edge (a panorama's centre) points to {heading_deg:.0f}°. Check the direction that you gave.</source>
      <translation>D'après le soleil, le bord supérieur de la photo (le centre d'un panorama) est orienté à {heading_deg:.0f}°. Vérifiez la direction que vous avez donnée.</translation>
    </message>
    <message>
      <source>Going by the surface model, the photo's top edge (a panorama's centre) points to {heading_deg:.0f}°. Check the direction that you gave.</source>
      <translation>D'après le modèle de surface, le bord supérieur de la photo (le centre d'un panorama) est orienté à {heading_deg:.0f}°. Vérifiez la direction que vous avez donnée.</translation>
    </message>
    <message>
      <source>Google</source>
      <translation>Google</translation>
    </message>
    <message>
      <source>Google refused the key. Check it and its signing secret, and that billing and the Street View Static API are enabled for it.</source>
      <translation>Google a refusé la clé. Vérifiez-la ainsi que son secret de signature, et assurez-vous que la facturation et l'API Street View Static sont activées pour elle.</translation>
    </message>
    <message>
      <source>Google sent tiles of another shape than was asked for. Report this.</source>
      <translation>Google a envoyé des tuiles d'un autre format que celui demandé. Signalez ce problème.</translation>
    </message>
    <message>
      <source>Google's signing secret is damaged. Copy it again.</source>
      <translation>Le secret de signature de Google est altéré. Copiez-le à nouveau.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. If your own agreement allows this use, say so with GOOGLE_AGREEMENT; else choose another PROVIDER.</source>
      <translation>Les conditions standard de Google restreignent la production de données à partir de Street View. Si votre propre contrat autorise cet usage, déclarez-le avec GOOGLE_AGREEMENT ; sinon, choisissez un autre PROVIDER.</translation>
    </message>
    <message>
      <source>Google's standard terms restrict making data from Street View. SkyShade uses Google only if you state that your own agreement allows it.</source>
      <translation>Les conditions standard de Google restreignent la production de données à partir de Street View. SkyShade n'utilise Google que si vous déclarez que votre propre contrat le permet.</translation>
    </message>
    <message>
      <source>Guide</source>
      <translation>Guide</translation>
    </message>
    <message>
      <source>Hardly any of the year's sunlight is lost to shade.</source>
      <translation>L'ombrage ne fait presque rien perdre de l'ensoleillement annuel.</translation>
    </message>
    <message>
      <source>Heading</source>
      <translation>Cap</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Hauteur</translation>
    </message>
    <message>
      <source>Height (m)</source>
      <translation>Hauteur (m)</translation>
    </message>
    <message>
      <source>Height (°)</source>
      <translation>Hauteur (°)</translation>
    </message>
    <message>
      <source>Height above the roof (m)</source>
      <translation>Hauteur au-dessus du toit (m)</translation>
    </message>
    <message>
      <source>Height above the surface (m)</source>
      <translation>Hauteur au-dessus de la surface (m)</translation>
    </message>
    <message>
      <source>Height of the camera (m)</source>
      <translation>Hauteur de l'appareil (m)</translation>
    </message>
    <message>
      <source>Heights that include buildings and trees. Give a raster in any CRS, a LAS or LAZ file, or a folder of tiles.</source>
      <translation>Des hauteurs qui incluent les bâtiments et les arbres. Donnez un raster dans n'importe quel SCR, un fichier LAS ou LAZ, ou un dossier de dalles.</translation>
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
      <source>Hourly irradiance</source>
      <translation>Éclairement horaire</translation>
    </message>
    <message>
      <source>Hours unmet</source>
      <translation>Heures non couvertes</translation>
    </message>
    <message>
      <source>How far a fisheye photo's right edge was raised, or a panorama's right side lowered. If empty, it is estimated from the photo.</source>
      <translation>De combien le bord droit d'une photo fisheye était relevé, ou le côté droit d'un panorama abaissé. Si vide, l'angle est estimé d'après la photo.</translation>
    </message>
    <message>
      <source>How far a fisheye photo's top edge, or a panorama's centre, was raised. If empty, it is estimated from the photo.</source>
      <translation>De combien le bord supérieur d'une photo fisheye, ou le centre d'un panorama, était relevé. Si vide, l'angle est estimé d'après la photo.</translation>
    </message>
    <message>
      <source>How far from a point its panorama may be, from 1 to 200 m. Beyond about 15 m it may show another street.</source>
      <translation>La distance maximale entre un point et son panorama, de 1 à 200 m. Au-delà de 15 m environ, il peut montrer une autre rue.</translation>
    </message>
    <message>
      <source>How far it rises above the roof. Type 0 for a skylight, which casts no shade.</source>
      <translation>De combien l'obstacle dépasse du toit. Saisissez 0 pour une fenêtre de toit, qui ne fait pas d'ombre.</translation>
    </message>
    <message>
      <source>How high above the ground a tree's branches begin. Give a number, or the name of a field.</source>
      <translation>La hauteur au-dessus du sol à laquelle commencent les branches d'un arbre. Donnez un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>How high above the roof the photos were taken, for points that do not say. Hand-held photos are about 1.5 m up.</source>
      <translation>La hauteur de prise de vue au-dessus du toit, pour les points qui ne l'indiquent pas. À main levée, elle est d'environ 1,5 m.</translation>
    </message>
    <message>
      <source>How high each point is above the roof or the ground.</source>
      <translation>La hauteur de chaque point au-dessus du toit ou du sol.</translation>
    </message>
    <message>
      <source>How many obstacles are listed for each point, starting with the one that costs most light.</source>
      <translation>Le nombre d'obstacles listés pour chaque point, en commençant par celui qui fait perdre le plus d'irradiation.</translation>
    </message>
    <message>
      <source>How the figures are made</source>
      <translation>Comment les valeurs sont obtenues</translation>
    </message>
    <message>
      <source>How the fisheye lens spreads the sky over the photo. Unless you choose one, it is taken from the lens's name or from the photos themselves. Failing that, it is equidistant.</source>
      <translation>La façon dont l'objectif fisheye répartit le ciel sur la photo. Si vous n'en choisissez pas, la projection est déduite du nom de l'objectif ou des photos elles-mêmes. À défaut, elle est équidistante.</translation>
    </message>
    <message>
      <source>How the panels lie in their rows.</source>
      <translation>Le sens de pose des panneaux dans leurs rangées.</translation>
    </message>
    <message>
      <source>Id of each array</source>
      <translation>Identifiant de chaque champ PV</translation>
    </message>
    <message>
      <source>If a run is stopped, start it again and it carries on.</source>
      <translation>Si un traitement est interrompu, relancez-le : il reprend là où il s'était arrêté.</translation>
    </message>
    <message>
      <source>If empty or 0, every panel that fits is placed.</source>
      <translation>Si vide ou 0, tous les panneaux qui tiennent sont placés.</translation>
    </message>
    <message>
      <source>If empty, it is 430 W, and the panels of an earlier layout keep their own.</source>
      <translation>Si vide, elle est de 430 W, et les panneaux d'un calepinage précédent gardent la leur.</translation>
    </message>
    <message>
      <source>If empty, the map shows the year's solar access. The file holds every month either way.</source>
      <translation>Si vide, la carte montre l'accès solaire annuel. Dans tous les cas, le fichier contient tous les mois.</translation>
    </message>
    <message>
      <source>If empty, the panels lie flat on each roof face.</source>
      <translation>Si vide, les panneaux sont posés à plat sur chaque pan de toiture.</translation>
    </message>
    <message>
      <source>If empty, the title is Solar report.</source>
      <translation>Si vide, le titre est « Rapport solaire ».</translation>
    </message>
    <message>
      <source>If it is a fisheye lens, add photos with the board in the middle.</source>
      <translation>S'il s'agit d'un objectif fisheye, ajoutez des photos où le damier est au centre.</translation>
    </message>
    <message>
      <source>If the file names no unit and its CRS is in feet, the heights are assumed to be in feet too.</source>
      <translation>Si le fichier n'indique pas d'unité et que son SCR est en pieds, les hauteurs sont supposées en pieds elles aussi.</translation>
    </message>
    <message>
      <source>If this run is stopped, it cannot be resumed: the same run is going on elsewhere, or {folder} is read-only.</source>
      <translation>Si ce traitement est interrompu, il ne pourra pas reprendre : le même traitement est en cours ailleurs, ou {folder} est en lecture seule.</translation>
    </message>
    <message>
      <source>If you have traced them already, the phone's map shows them and the form offers their names.</source>
      <translation>Si vous les avez déjà tracés, la carte du téléphone les affiche et le formulaire propose leurs noms.</translation>
    </message>
    <message>
      <source>Import horizons</source>
      <translation>Importer des horizons</translation>
    </message>
    <message>
      <source>In a typical year the system should make about {kwh} kWh. Allowing for errors in measuring the shade, that is {low} to {high} kWh. Sunny and dull years will differ as well.</source>
      <translation>Sur une année type, l'installation devrait produire environ {kwh} kWh. Compte tenu des erreurs de mesure de l'ombrage, cela fait de {low} à {high} kWh. Les années ensoleillées ou grises s'en écarteront aussi.</translation>
    </message>
    <message>
      <source>In line {line} of {name}, the {column} is {cell}. Write degrees up to {largest_deg}. If the positions are in metres, title their columns x and y.</source>
      <translation>À la ligne {line} de {name}, la {column} vaut {cell}. Écrivez des degrés, jusqu'à {largest_deg}. Si les positions sont en mètres, intitulez leurs colonnes x et y.</translation>
    </message>
    <message>
      <source>In {file}, the comma or point in {marked} may stand for thousands or decimals. Write whole watts, without either.</source>
      <translation>Dans {file}, la virgule ou le point de {marked} peut séparer les milliers ou les décimales. Écrivez des watts entiers, sans virgule ni point.</translation>
    </message>
    <message>
      <source>In {file}, {cause}</source>
      <translation>Dans {file}, {cause}</translation>
    </message>
    <message>
      <source>In {file}, {photo} may mean {one} or {other}. Write its folder too.</source>
      <translation>Dans {file}, {photo} peut désigner {one} ou {other}. Écrivez aussi son dossier.</translation>
    </message>
    <message>
      <source>In {file}, {unclear} may start with its day or its month. Write dates like 2024-02-01.</source>
      <translation>Dans {file}, {unclear} peut commencer par le jour ou par le mois. Écrivez les dates sous la forme 2024-02-01.</translation>
    </message>
    <message>
      <source>In {name}, direct and diffuse light came to {share:.0%} of the global light. They were scaled to add up to it.</source>
      <translation>Dans {name}, le direct et le diffus totalisaient {share:.0%} du rayonnement global. Ils ont été ajustés pour que leur somme lui soit égale.</translation>
    </message>
    <message>
      <source>In {name}, direct and diffuse light do not add up to the global light. Use a file that has all three, and check its time zone and place.</source>
      <translation>Dans {name}, la somme du direct et du diffus ne donne pas le rayonnement global. Utilisez un fichier qui contient les trois, et vérifiez son fuseau horaire et son lieu.</translation>
    </message>
    <message>
      <source>Inner corners of the board</source>
      <translation>Coins intérieurs du damier</translation>
    </message>
    <message>
      <source>Inspect a photo</source>
      <translation>Inspecter une photo</translation>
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
      <source>Installer's comments</source>
      <translation>Commentaires de l'installateur</translation>
    </message>
    <message>
      <source>Installing…</source>
      <translation>Installation…</translation>
    </message>
    <message>
      <source>It cannot see {missing}. Share that at the same path.</source>
      <translation>Il ne voit pas {missing}. Partagez-le sous le même chemin.</translation>
    </message>
    <message>
      <source>It has another model or version of SkyShade. Install it everywhere.</source>
      <translation>Il a un autre modèle ou une autre version de SkyShade. Installez les mêmes partout.</translation>
    </message>
    <message>
      <source>It is used instead of any position in the files. South is negative.</source>
      <translation>Elle remplace toute position indiquée dans les fichiers. Le sud est négatif.</translation>
    </message>
    <message>
      <source>It is used instead of any position in the files. West is negative.</source>
      <translation>Elle remplace toute position indiquée dans les fichiers. L'ouest est négatif.</translation>
    </message>
    <message>
      <source>It yields {kwh:.0f} kWh a year with optimisers (range: {lo:.0f} to {hi:.0f}), or {string:.0f} kWh without them.</source>
      <translation>Elle produit {kwh:.0f} kWh par an avec des optimiseurs (fourchette : de {lo:.0f} à {hi:.0f}), ou {string:.0f} kWh sans optimiseurs.</translation>
    </message>
    <message>
      <source>Its circle lies elsewhere than in the other photos. Leave a clip-on lens in place for all the photos.</source>
      <translation>Son cercle n'est pas au même endroit que sur les autres photos. Laissez un objectif à clipser en place pour toutes les photos.</translation>
    </message>
    <message>
      <source>Its corners are {error_px:.1f} px off, against {usual_px:.2f} px in the other photos. The board was bent or blurred, or the lens had moved.</source>
      <translation>Ses coins s'écartent de {error_px:.1f} px, contre {usual_px:.2f} px sur les autres photos. Le damier était courbé ou flou, ou l'objectif avait bougé.</translation>
    </message>
    <message>
      <source>Its photo was not found. Give PHOTO_FOLDER.</source>
      <translation>Sa photo est introuvable. Donnez PHOTO_FOLDER.</translation>
    </message>
    <message>
      <source>Its size, {size}, is not the {usual} of the others. Take all photos in one camera mode.</source>
      <translation>Sa taille, {size}, diffère de celle des autres, {usual}. Prenez toutes les photos dans le même mode de l'appareil.</translation>
    </message>
    <message>
      <source>Its stored sky was merged from several photos or changed by a what-if, so it is not this photo's mask.</source>
      <translation>Son ciel enregistré résulte de la fusion de plusieurs photos ou a été modifié par un scénario : ce n'est donc pas le masque de cette photo.</translation>
    </message>
    <message>
      <source>Jan</source>
      <translation>janv.</translation>
    </message>
    <message>
      <source>January</source>
      <translation>janvier</translation>
    </message>
    <message>
      <source>Judge by</source>
      <translation>Juger d'après</translation>
    </message>
    <message>
      <source>Judged figure, high end</source>
      <translation>Valeur jugée, borne haute</translation>
    </message>
    <message>
      <source>Judged figure, low end</source>
      <translation>Valeur jugée, borne basse</translation>
    </message>
    <message>
      <source>Jul</source>
      <translation>juil.</translation>
    </message>
    <message>
      <source>July</source>
      <translation>juillet</translation>
    </message>
    <message>
      <source>Jun</source>
      <translation>juin</translation>
    </message>
    <message>
      <source>June</source>
      <translation>juin</translation>
    </message>
    <message>
      <source>Keep bare trees bare</source>
      <translation>Laisser les arbres nus sans feuilles</translation>
    </message>
    <message>
      <source>Keep each point's weather</source>
      <translation>Garder la météo de chaque point</translation>
    </message>
    <message>
      <source>Kept free</source>
      <translation>Laissé libre</translation>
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
      <source>Landscape</source>
      <translation>Paysage</translation>
    </message>
    <message>
      <source>Latitude (°)</source>
      <translation>Latitude (°)</translation>
    </message>
    <message>
      <source>Lay out the panels, and get their yield</source>
      <translation>Disposez les panneaux et obtenez leur productible</translation>
    </message>
    <message>
      <source>Layers under the map</source>
      <translation>Couches de fond de la carte</translation>
    </message>
    <message>
      <source>Lays out whole panels on each roof face, and gives the yield of each panel and of the system.</source>
      <translation>Dispose des panneaux entiers sur chaque pan de toiture, et donne le productible de chaque panneau et de l'installation.</translation>
    </message>
    <message>
      <source>Leave auto to have the circle found. Write full if it just fills the photo, diagonal for a full-frame fisheye whose field of view is across the diagonal, or x,y,radius in pixels of the upright photo.</source>
      <translation>Laissez auto pour que le cercle soit détecté. Écrivez full s'il remplit tout juste la photo, diagonal pour un fisheye plein cadre dont l'angle de champ se mesure sur la diagonale, ou x,y,radius en pixels de la photo redressée.</translation>
    </message>
    <message>
      <source>Leave out the points' own pages</source>
      <translation>Omettre les pages de chaque point</translation>
    </message>
    <message>
      <source>Leaves the same open sky</source>
      <translation>Laisse autant de ciel dégagé</translation>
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
      <source>Level error</source>
      <translation>Erreur de niveau</translation>
    </message>
    <message>
      <source>Level ±{value}</source>
      <translation>Niveau ±{value}</translation>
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
      <source>Light on the panel</source>
      <translation>Irradiation sur le panneau</translation>
    </message>
    <message>
      <source>Light on the panel, mean</source>
      <translation>Irradiation sur le panneau, moyenne</translation>
    </message>
    <message>
      <source>Likely range</source>
      <translation>Fourchette probable</translation>
    </message>
    <message>
      <source>Likely solar access {value}</source>
      <translation>Accès solaire probable {value}</translation>
    </message>
    <message>
      <source>Limit on billable requests</source>
      <translation>Limite de requêtes facturables</translation>
    </message>
    <message>
      <source>Limits</source>
      <translation>Limites</translation>
    </message>
    <message>
      <source>Line {line} of {file} has “{cell}” in column {column}. Write a number from {lowest:g} to {highest:g}.</source>
      <translation>La ligne {line} de {file} contient « {cell} » dans la colonne {column}. Écrivez un nombre de {lowest:g} à {highest:g}.</translation>
    </message>
    <message>
      <source>Line {line} of {file} is {content}. Write numbers there.</source>
      <translation>La ligne {line} de {file} contient {content}. Écrivez-y des nombres.</translation>
    </message>
    <message>
      <source>Line {line} of {name} has more cells than its header. If the numbers have decimal commas, save the file with semicolons between the cells.</source>
      <translation>La ligne {line} de {name} a plus de cellules que l'en-tête. Si les nombres ont des virgules décimales, enregistrez le fichier avec des points-virgules entre les cellules.</translation>
    </message>
    <message>
      <source>Line {line} of {name} has x “{x}” and y “{y}”, which is no place in {crs}. Check the two columns and POSITIONS_CRS.</source>
      <translation>La ligne {line} de {name} donne « {x} » pour x et « {y} » pour y, ce qui ne correspond à aucun lieu dans {crs}. Vérifiez les deux colonnes et POSITIONS_CRS.</translation>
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
      <source>Longitude (°)</source>
      <translation>Longitude (°)</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Voir</translation>
    </message>
    <message>
      <source>Looking for panoramas at {count} points.</source>
      <translation>Recherche de panoramas pour {count} points.</translation>
    </message>
    <message>
      <source>Looks right</source>
      <translation>C'est correct</translation>
    </message>
    <message>
      <source>Lowest allowed charge (0 to 1)</source>
      <translation>État de charge minimal autorisé (de 0 à 1)</translation>
    </message>
    <message>
      <source>Lowest charge</source>
      <translation>État de charge minimal</translation>
    </message>
    <message>
      <source>MODULE is {given}. Give its sides in metres, such as 1.722x1.134.</source>
      <translation>MODULE vaut {given}. Donnez ses côtés en mètres, par exemple 1.722x1.134.</translation>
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
      <source>Mapillary</source>
      <translation>Mapillary</translation>
    </message>
    <message>
      <source>Mapillary and Google need a key. In QGIS, make an authentication configuration of the kind API Header, with a header called key. Google bills 4 requests for each panorama, and its standard terms restrict this use.</source>
      <translation>Mapillary et Google demandent une clé. Dans QGIS, créez une configuration d'authentification de type En-tête d'API, avec un en-tête nommé key. Google facture 4 requêtes par panorama, et ses conditions standard restreignent cet usage.</translation>
    </message>
    <message>
      <source>Mapillary has more pictures here than it lists. Narrow the dates.</source>
      <translation>Mapillary a ici plus d'images qu'il n'en liste. Resserrez les dates.</translation>
    </message>
    <message>
      <source>Mapillary has not worked out how this picture is turned, so north comes from the camera's compass reading and the picture may not be level. Check north, or try other dates.</source>
      <translation>Mapillary n'a pas calculé l'orientation de cette image : le nord vient donc de la boussole de l'appareil, et l'image n'est peut-être pas de niveau. Vérifiez le nord, ou essayez d'autres dates.</translation>
    </message>
    <message>
      <source>Mapillary refused the token. Copy the client token again.</source>
      <translation>Mapillary a refusé le jeton. Copiez à nouveau le jeton client.</translation>
    </message>
    <message>
      <source>Maps the solar access, yield and monthly shade of every spot on a roof, garden or field, from a few photos taken on it or from a surface model.</source>
      <translation>Cartographie l'accès solaire, le productible et l'ombrage mensuel en chaque endroit d'un toit, d'un jardin ou d'un terrain, à partir de quelques photos prises sur place ou d'un modèle de surface.</translation>
    </message>
    <message>
      <source>Mar</source>
      <translation>mars</translation>
    </message>
    <message>
      <source>March</source>
      <translation>mars</translation>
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
      <source>Masks</source>
      <translation>Masques</translation>
    </message>
    <message>
      <source>Masks written: {count}</source>
      <translation>Masques écrits : {count}</translation>
    </message>
    <message>
      <source>Maximum number of panels</source>
      <translation>Nombre maximal de panneaux</translation>
    </message>
    <message>
      <source>May</source>
      <translation>mai</translation>
    </message>
    <message>
      <source>Mean TSRF</source>
      <translation>TSRF moyen</translation>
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
      <source>Meaning</source>
      <translation>Signification</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>Indicateur</translation>
    </message>
    <message>
      <source>Measures a fisheye lens from 10 to 20 photos of a flat checkerboard, and writes a lens file.</source>
      <translation>Mesure un objectif fisheye à partir de 10 à 20 photos d'un damier plan, et écrit un fichier d'objectif.</translation>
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
      <source>Metres</source>
      <translation>Mètres</translation>
    </message>
    <message>
      <source>Minimum TSRF of a panel (0 to 1)</source>
      <translation>TSRF minimal d'un panneau (de 0 à 1)</translation>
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
      <source>Month to show (1 to 12)</source>
      <translation>Mois à afficher (de 1 à 12)</translation>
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
      <source>Months for the best tilt and azimuth</source>
      <translation>Mois pour l'inclinaison et l'azimut optimaux</translation>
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
      <source>More settings</source>
      <translation>Autres réglages</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Déplacer</translation>
    </message>
    <message>
      <source>Moved by the surface model</source>
      <translation>Déplacement d'après le modèle de surface</translation>
    </message>
    <message>
      <source>Moves and resizes the circle of a fisheye photo</source>
      <translation>Déplace et redimensionne le cercle d'une photo fisheye</translation>
    </message>
    <message>
      <source>Must be moved (see the note)</source>
      <translation>À déplacer (voir la note)</translation>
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
      <source>NASA POWER</source>
      <translation>NASA POWER</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Name of each point</source>
      <translation>Nom de chaque point</translation>
    </message>
    <message>
      <source>Needed only if the model names no CRS. Write it like EPSG:28992. If empty, the CRS of the other layers is used, provided that the model then covers them.</source>
      <translation>Nécessaire seulement si le modèle n'indique pas de SCR. Écrivez-le sous la forme EPSG:28992. Si vide, le SCR des autres couches est utilisé, à condition que le modèle les couvre alors.</translation>
    </message>
    <message>
      <source>Next point that needs a look, worst first</source>
      <translation>Point à vérifier suivant, les pires d'abord</translation>
    </message>
    <message>
      <source>Night load (W)</source>
      <translation>Consommation nocturne (W)</translation>
    </message>
    <message>
      <source>Nine times in ten, the true solar access is in this range.</source>
      <translation>Neuf fois sur dix, l'accès solaire réel se situe dans cette fourchette.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address}. Give the address that `dask scheduler` prints, such as tcp://HOST:8786.</source>
      <translation>Aucun ordonnanceur Dask ne répond à {address}. Donnez l'adresse qu'affiche `dask scheduler`, par exemple tcp://HOST:8786.</translation>
    </message>
    <message>
      <source>No array has the id {name}.</source>
      <translation>Aucun champ PV n'a l'identifiant {name}.</translation>
    </message>
    <message>
      <source>No array lies within {snap_m:g} m.</source>
      <translation>Aucun champ PV ne se trouve à moins de {snap_m:g} m.</translation>
    </message>
    <message>
      <source>No battery lasts all year.</source>
      <translation>Aucune batterie ne suffit toute l'année.</translation>
    </message>
    <message>
      <source>No battery lasts here: in a year the panel supplies less than the load and its losses.</source>
      <translation>Aucune batterie ne suffit ici : sur un an, le panneau fournit moins que la consommation et ses pertes.</translation>
    </message>
    <message>
      <source>No board of {board} inner corners was found. The whole board must show, sharp and free of glare.</source>
      <translation>Aucun damier de {board} coins intérieurs n'a été trouvé. Le damier doit être visible en entier, net et sans reflet.</translation>
    </message>
    <message>
      <source>No coverage: the service has no panorama of those dates and months within {radius_m:g} m. Widen RADIUS or the dates, or try another PROVIDER.</source>
      <translation>Pas de couverture : le service n'a aucun panorama de ces dates et de ces mois à moins de {radius_m:g} m. Élargissez RADIUS ou les dates, ou essayez un autre PROVIDER.</translation>
    </message>
    <message>
      <source>No coverage: the service has no panorama within {radius_m:g} m. Widen RADIUS, or try another PROVIDER.</source>
      <translation>Pas de couverture : le service n'a aucun panorama à moins de {radius_m:g} m. Élargissez RADIUS, ou essayez un autre PROVIDER.</translation>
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
      <source>No footprint of BUILDINGS lies on the surface model. Check the CRS of both.</source>
      <translation>Aucune emprise de BUILDINGS ne se trouve sur le modèle de surface. Vérifiez le SCR des deux.</translation>
    </message>
    <message>
      <source>No mask was written. Correct points in the Inspector and save them first.</source>
      <translation>Aucun masque n'a été écrit. Corrigez d'abord des points dans l'Inspecteur et enregistrez-les.</translation>
    </message>
    <message>
      <source>No monthly figures (see the note)</source>
      <translation>Pas de valeurs mensuelles (voir la note)</translation>
    </message>
    <message>
      <source>No north yet: solar access is at least</source>
      <translation>Nord encore inconnu : accès solaire d'au moins</translation>
    </message>
    <message>
      <source>No obstacle in the photo takes even 0.1 % of the light.</source>
      <translation>Aucun obstacle de la photo ne retire ne serait-ce que 0,1 % de l'irradiation.</translation>
    </message>
    <message>
      <source>No overlay was written, since a file of yours has its name.</source>
      <translation>Aucune superposition n'a été écrite, car un de vos fichiers porte son nom.</translation>
    </message>
    <message>
      <source>No panel is placed where its TSRF would be lower. TSRF is the light that a panel gets, as a share of an unshaded panel's at the ideal tilt and azimuth.</source>
      <translation>Aucun panneau n'est placé là où son TSRF serait inférieur. Le TSRF est l'irradiation que reçoit un panneau, rapportée à celle d'un panneau sans ombrage à l'inclinaison et à l'azimut idéaux.</translation>
    </message>
    <message>
      <source>No panel of {long_m:g} m by {short_m:g} m fits on roof face {face} with a setback of {setback_m:g} m. Try a smaller SETBACK or MODULE.</source>
      <translation>Aucun panneau de {long_m:g} m sur {short_m:g} m ne tient sur le pan de toiture {face} avec un retrait de {setback_m:g} m. Essayez de réduire SETBACK ou MODULE.</translation>
    </message>
    <message>
      <source>No panel on roof face {face} reaches a TSRF of {least:.0%}; the best has {best:.0%}. Lower MIN_TSRF to use this face.</source>
      <translation>Aucun panneau du pan de toiture {face} n'atteint un TSRF de {least:.0%} ; le meilleur est à {best:.0%}. Réduisez MIN_TSRF pour utiliser ce pan.</translation>
    </message>
    <message>
      <source>No panels go on {faces}.</source>
      <translation>Aucun panneau n'est prévu sur {faces}.</translation>
    </message>
    <message>
      <source>No photo could be compared with the surface model. Check that the model covers the photos' positions, and that the photos show the horizon.</source>
      <translation>Aucune photo n'a pu être comparée au modèle de surface. Vérifiez que le modèle couvre les positions des photos, et que les photos montrent l'horizon.</translation>
    </message>
    <message>
      <source>No photo has a mask in {masks}, so SkyShade finds the sky in all of them itself. The mask of {photo} would be named {mask}.</source>
      <translation>Aucune photo n'a de masque dans {masks} : SkyShade détecte donc lui-même le ciel sur toutes. Le masque de {photo} s'appellerait {mask}.</translation>
    </message>
    <message>
      <source>No photo is named. Fill in the photo field.</source>
      <translation>Aucune photo n'est indiquée. Renseignez le champ de la photo.</translation>
    </message>
    <message>
      <source>No point has a position, so there is no map.</source>
      <translation>Aucun point n'a de position, il n'y a donc pas de carte.</translation>
    </message>
    <message>
      <source>No point of INPUT could check the surface model. That takes a photo or a street panorama that has north, and lies on the model near the site.</source>
      <translation>Aucun point de INPUT n'a pu vérifier le modèle de surface. Il faut une photo ou un panorama de rue dont le nord est connu, situé sur le modèle près du site.</translation>
    </message>
    <message>
      <source>No polygon of BUILDINGS has a height. Name the field with their metres above the ground in BUILDING_HEIGHT, or give SURFACE.</source>
      <translation>Aucun polygone de BUILDINGS n'a de hauteur. Indiquez dans BUILDING_HEIGHT le champ de leur hauteur en mètres au-dessus du sol, ou donnez SURFACE.</translation>
    </message>
    <message>
      <source>No roof face is named {face}, so the point keeps its own tilt and azimuth. Correct the name.</source>
      <translation>Aucun pan de toiture ne s'appelle {face} : le point garde donc son inclinaison et son azimut. Corrigez le nom.</translation>
    </message>
    <message>
      <source>No roof found (see the note)</source>
      <translation>Aucun toit trouvé (voir la note)</translation>
    </message>
    <message>
      <source>No single lens fits these photos. They may be too alike, the board may be bent or its corners miscounted, or the lens or zoom changed between them. Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Aucun objectif ne correspond à toutes ces photos. Elles sont peut-être trop semblables, le damier est peut-être courbé ou ses coins mal comptés, ou bien l'objectif ou le zoom a changé entre-temps. Prenez 10 à 20 photos du damier sous différentes inclinaisons, y compris près du bord du cercle.</translation>
    </message>
    <message>
      <source>No sky was found: the photo seems to be taken indoors or under a roof. Take it again outside with the camera pointing up, or give a mask.</source>
      <translation>Aucun ciel n'a été détecté : la photo semble prise en intérieur ou sous un toit. Reprenez-la dehors, l'appareil pointé vers le haut, ou donnez un masque.</translation>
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
      <source>None of the {count} photos shows a board of {board} inner corners. Count the corners where four squares meet: a board of 9 by 7 squares is 8x6. {name}: {dropped}</source>
      <translation>Aucune des {count} photos ne montre un damier de {board} coins intérieurs. Comptez les coins où se touchent quatre cases : un damier de 9 cases sur 7 s'écrit 8x6. {name} : {dropped}</translation>
    </message>
    <message>
      <source>Normally, trees that sky shows through in a winter photo count as in leaf from May to October, or November to April south of the equator. This counts them as photographed all year.</source>
      <translation>Normalement, les arbres qui laissent voir le ciel sur une photo d'hiver sont considérés en feuilles de mai à octobre, ou de novembre à avril au sud de l'équateur. Avec cette option, ils restent toute l'année tels qu'ils ont été photographiés.</translation>
    </message>
    <message>
      <source>North</source>
      <translation>Nord</translation>
    </message>
    <message>
      <source>North (east is 90)</source>
      <translation>Nord (l'est vaut 90)</translation>
    </message>
    <message>
      <source>North error</source>
      <translation>Erreur sur le nord</translation>
    </message>
    <message>
      <source>North from</source>
      <translation>Origine du nord</translation>
    </message>
    <message>
      <source>North is at the top and east on the left, as in a photo taken looking up. If north cannot be found, the centre of the panorama is at the top and the view has no compass reading.</source>
      <translation>Le nord est en haut et l'est à gauche, comme sur une photo prise vers le haut. Si le nord est introuvable, le centre du panorama est en haut et la vue n'a pas de cap de boussole.</translation>
    </message>
    <message>
      <source>North is not known for this point. Set it in the Inspector, or give HEADING in Recalculate.</source>
      <translation>Le nord de ce point est inconnu. Définissez-le dans l'Inspecteur, ou donnez HEADING dans « Recalculer ».</translation>
    </message>
    <message>
      <source>North is set. It may be {angle}° out. A more distant landmark gives less error.</source>
      <translation>Le nord est défini. Il peut être faux de {angle}°. Un repère plus lointain réduit l'erreur.</translation>
    </message>
    <message>
      <source>North is unknown</source>
      <translation>Le nord est inconnu</translation>
    </message>
    <message>
      <source>North is unknown, so the centre of the panorama is at the top. To put north there, give HEADING.</source>
      <translation>Le nord est inconnu : le centre du panorama est donc en haut. Pour y mettre le nord, donnez HEADING.</translation>
    </message>
    <message>
      <source>North is unknown. Click a photo under Check to set it.</source>
      <translation>Le nord est inconnu. Cliquez sur une photo sous « Vérification » pour le définir.</translation>
    </message>
    <message>
      <source>North is unknown. Type the heading, use the compass, or use the North tool.</source>
      <translation>Le nord est inconnu. Saisissez le cap, ou utilisez la boussole ou l'outil Nord.</translation>
    </message>
    <message>
      <source>North ±{value}</source>
      <translation>Nord ±{value}</translation>
    </message>
    <message>
      <source>North, North-east, East, South-east, South, South-west, West, North-west</source>
      <translation>Nord, Nord-est, Est, Sud-est, Sud, Sud-ouest, Ouest, Nord-ouest</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Note</translation>
    </message>
    <message>
      <source>Note codes</source>
      <translation>Codes des notes</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Notes</translation>
    </message>
    <message>
      <source>Nov</source>
      <translation>nov.</translation>
    </message>
    <message>
      <source>November</source>
      <translation>novembre</translation>
    </message>
    <message>
      <source>Now click the same landmark on the map.</source>
      <translation>Cliquez maintenant sur le même repère sur la carte.</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>OK, corrected by you</source>
      <translation>OK, corrigé par vous</translation>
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
      <source>Oct</source>
      <translation>oct.</translation>
    </message>
    <message>
      <source>October</source>
      <translation>octobre</translation>
    </message>
    <message>
      <source>Of {total} photos, the surface model shows north for {north} and the position for {placed}.</source>
      <translation>Sur {total} photos, le modèle de surface donne le nord pour {north} et la position pour {placed}.</translation>
    </message>
    <message>
      <source>Off-grid battery</source>
      <translation>Batterie en site isolé</translation>
    </message>
    <message>
      <source>Older than {oldest}</source>
      <translation>Antérieur à {oldest}</translation>
    </message>
    <message>
      <source>On a rack</source>
      <translation>Sur châssis</translation>
    </message>
    <message>
      <source>One month's shade</source>
      <translation>Ombrage d'un mois</translation>
    </message>
    <message>
      <source>One point on each roof face.</source>
      <translation>Un point sur chaque pan de toiture.</translation>
    </message>
    <message>
      <source>Only the points are required. Add the outputs of Roof map and Panel layout to get a recommendation, and that of Summarise by array to show which arrays pass.</source>
      <translation>Seuls les points sont obligatoires. Ajoutez les sorties de « Carte de toiture » et de « Calepinage » pour obtenir une recommandation, et celle de « Synthétiser par champ PV » pour montrer quels champs PV sont conformes.</translation>
    </message>
    <message>
      <source>Only {count} of the photos can be used, and a calibration needs at least {fewest_photos}. Take 10 to 20. For example, {name} was dropped: {reason}</source>
      <translation>Photos utilisables : {count} seulement, alors qu'un étalonnage en demande au moins {fewest_photos}. Prenez-en 10 à 20. Par exemple, {name} a été écartée : {reason}</translation>
    </message>
    <message>
      <source>Only {count} photos were used.</source>
      <translation>Seules {count} photos ont été utilisées.</translation>
    </message>
    <message>
      <source>Only {new} points got a value for {name}, where {old} have one in {path}, so the earlier results were left as they are. Check the messages above, or choose another name.</source>
      <translation>Seuls {new} points ont reçu une valeur pour {name}, contre {old} dans {path} : les résultats précédents ont donc été laissés tels quels. Consultez les messages ci-dessus, ou choisissez un autre nom.</translation>
    </message>
    <message>
      <source>Open share of the sky</source>
      <translation>Part dégagée du ciel</translation>
    </message>
    <message>
      <source>Orthographic</source>
      <translation>Orthographique</translation>
    </message>
    <message>
      <source>Other footprints cover {share:.0%} of this one. That part of the roof is counted with them.</source>
      <translation>D'autres emprises couvrent {share:.0%} de celle-ci. Cette partie du toit est comptée avec elles.</translation>
    </message>
    <message>
      <source>Other photos whose north was set: {count}.</source>
      <translation>Autres photos dont le nord a été défini : {count}.</translation>
    </message>
    <message>
      <source>Other shape</source>
      <translation>Autre forme</translation>
    </message>
    <message>
      <source>Outline</source>
      <translation>Contour</translation>
    </message>
    <message>
      <source>Over the year, {year} of the sunlight is lost to shade. The worst month is {month}, with {worst}.</source>
      <translation>Sur l'année, l'ombrage fait perdre {year} de l'ensoleillement. Le pire mois est {month}, avec {worst}.</translation>
    </message>
    <message>
      <source>POSITIONS_CRS is {crs}. Give one like EPSG:25832.</source>
      <translation>POSITIONS_CRS vaut {crs}. Donnez un SCR comme EPSG:25832.</translation>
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
      <source>PV*SOL horizon</source>
      <translation>Horizon PV*SOL</translation>
    </message>
    <message>
      <source>PVGIS horizon</source>
      <translation>Horizon PVGIS</translation>
    </message>
    <message>
      <source>PVGIS typical year</source>
      <translation>Année type PVGIS</translation>
    </message>
    <message>
      <source>PVsyst azimuths: zero faces the equator and east is negative</source>
      <translation>azimuts de PVsyst : le zéro fait face à l'équateur et l'est est négatif</translation>
    </message>
    <message>
      <source>PVsyst horizon</source>
      <translation>Horizon PVsyst</translation>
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
      <source>Panel layout</source>
      <translation>Calepinage</translation>
    </message>
    <message>
      <source>Panel power</source>
      <translation>Puissance du panneau</translation>
    </message>
    <message>
      <source>Panel tilt (°)</source>
      <translation>Inclinaison du panneau (°)</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>Panneaux</translation>
    </message>
    <message>
      <source>Panels ({kwp:.2f} kWp)</source>
      <translation>Panneaux ({kwp:.2f} kWc)</translation>
    </message>
    <message>
      <source>Panels on racks: {count}, tilted by {tilt:.0f}° and facing {azimuth:.0f}° ({way}).</source>
      <translation>Panneaux sur supports : {count}, inclinés de {tilt:.0f}° et orientés à {azimuth:.0f}° ({way}).</translation>
    </message>
    <message>
      <source>Panels that do not fit where they are drawn: {count}.</source>
      <translation>Panneaux qui ne tiennent pas là où ils sont dessinés : {count}.</translation>
    </message>
    <message>
      <source>Panels that do not fit where they are: {count}</source>
      <translation>Panneaux qui ne tiennent pas à leur place : {count}</translation>
    </message>
    <message>
      <source>Panels with a TSRF under {least:.0%}: {count} of {total}. The report calls them poor, and does not recommend this layout. To leave them out, set MIN_TSRF to {least:g}.</source>
      <translation>Panneaux dont le TSRF est inférieur à {least:.0%} : {count} sur {total}. Le rapport les dit peu productifs et ne recommande pas ce calepinage. Pour les écarter, réglez MIN_TSRF sur {least:g}.</translation>
    </message>
    <message>
      <source>Panoramas to fisheye views</source>
      <translation>Panoramas en vues fisheye</translation>
    </message>
    <message>
      <source>Panoramax</source>
      <translation>Panoramax</translation>
    </message>
    <message>
      <source>Panoramax needs no key. Mapillary needs a free token. Google needs your own key and agreement, and is billed.</source>
      <translation>Panoramax ne demande pas de clé. Mapillary demande un jeton gratuit. Google demande votre propre clé et votre propre contrat, et il est payant.</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papier</translation>
    </message>
    <message>
      <source>Part of the sky is outside the photo, and counts as shaded.</source>
      <translation>Une partie du ciel est hors de la photo et compte comme masquée.</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>Conforme</translation>
    </message>
    <message>
      <source>Per year</source>
      <translation>Par an</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>Photo</translation>
    </message>
    <message>
      <source>Photo and lens tools</source>
      <translation>Outils pour les photos et les objectifs</translation>
    </message>
    <message>
      <source>Photo field</source>
      <translation>Champ de la photo</translation>
    </message>
    <message>
      <source>Photo here?</source>
      <translation>Une photo ici ?</translation>
    </message>
    <message>
      <source>Photo of the sky</source>
      <translation>Photo du ciel</translation>
    </message>
    <message>
      <source>Photos</source>
      <translation>Photos</translation>
    </message>
    <message>
      <source>Photos and masks</source>
      <translation>Photos et masques</translation>
    </message>
    <message>
      <source>Photos in the survey: {count}</source>
      <translation>Photos du relevé : {count}</translation>
    </message>
    <message>
      <source>Photos near roof face {face} disagree with the surface model over {share:.0%} of the sky, so trees or buildings have probably changed. Take photos on this face before you quote.</source>
      <translation>Les photos proches du pan de toiture {face} diffèrent du modèle de surface sur {share:.0%} du ciel : des arbres ou des bâtiments ont sans doute changé. Prenez des photos sur ce pan avant de faire un devis.</translation>
    </message>
    <message>
      <source>Photos not found: {lost}. Their stored sky is shown instead. If they have moved, give PHOTOS.</source>
      <translation>Photos introuvables : {lost}. Leur ciel enregistré est affiché à la place. Si elles ont été déplacées, donnez PHOTOS.</translation>
    </message>
    <message>
      <source>Photos of roof face {face} that have a warning: {count}. Read their notes.</source>
      <translation>Photos du pan de toiture {face} qui ont un avertissement : {count}. Lisez leurs notes.</translation>
    </message>
    <message>
      <source>Photos of the same view that were taken one after another within this distance become one point. Only what is sky in all of them counts as sky. 0 merges nothing.</source>
      <translation>Les photos d'une même vue, prises à la suite dans cette distance, forment un seul point. Seul ce qui est du ciel sur toutes compte comme ciel. 0 ne fusionne rien.</translation>
    </message>
    <message>
      <source>Photos that could not be used: {count}. {cause}</source>
      <translation>Photos inutilisables : {count}. {cause}</translation>
    </message>
    <message>
      <source>Photos that lie beside roof face {face}, and count as taken on it: {count}. Drag them to where they were taken.</source>
      <translation>Photos situées à côté du pan de toiture {face}, et considérées comme prises sur celui-ci : {count}. Faites-les glisser là où elles ont été prises.</translation>
    </message>
    <message>
      <source>Photos with a relative path are looked for in the project's folder and the layer's.</source>
      <translation>Les photos dont le chemin est relatif sont cherchées dans le dossier du projet et dans celui de la couche.</translation>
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
      <source>Pitch</source>
      <translation>Pente</translation>
    </message>
    <message>
      <source>Pitch (°)</source>
      <translation>Pente (°)</translation>
    </message>
    <message>
      <source>Pitch: degrees, or such as 6/12</source>
      <translation>Pente : en degrés, ou par exemple 6/12</translation>
    </message>
    <message>
      <source>Place it on the map</source>
      <translation>La placer sur la carte</translation>
    </message>
    <message>
      <source>Place the panels</source>
      <translation>Placer les panneaux</translation>
    </message>
    <message>
      <source>Place the panels anew? Any changes that you made to them will be lost.</source>
      <translation>Placer à nouveau les panneaux ? Les modifications que vous leur avez apportées seront perdues.</translation>
    </message>
    <message>
      <source>Place them again to use new settings</source>
      <translation>Placez-les à nouveau pour appliquer les nouveaux réglages</translation>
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
      <source>Points that belong to no array</source>
      <translation>Points rattachés à aucun champ PV</translation>
    </message>
    <message>
      <source>Points that need a look: {count}</source>
      <translation>Points à vérifier : {count}</translation>
    </message>
    <message>
      <source>Points that were not matched to any array, and may belong to this one: {count}.</source>
      <translation>Points qui ne sont rattachés à aucun champ PV et pourraient appartenir à celui-ci : {count}.</translation>
    </message>
    <message>
      <source>Points that were not used: {count} of {total}. They are not on a roof face, have failed, or lack a position or north.</source>
      <translation>Points non utilisés : {count} sur {total}. Ils ne sont pas sur un pan de toiture, sont en échec, ou n'ont pas de position ou de nord.</translation>
    </message>
    <message>
      <source>Points whose weather is a cloudless year get no hourly file. Give real weather.</source>
      <translation>Les points dont la météo est une année sans nuages n'ont pas de fichier horaire. Donnez une météo réelle.</translation>
    </message>
    <message>
      <source>Points with a battery</source>
      <translation>Points avec batterie</translation>
    </message>
    <message>
      <source>Points with a note: {noted}. The report does not print your notes, so check them before you send it.</source>
      <translation>Points avec une note : {noted}. Le rapport ne reprend pas vos notes : vérifiez-les avant de l'envoyer.</translation>
    </message>
    <message>
      <source>Points with a warning: {count} of {total}.</source>
      <translation>Points avec un avertissement : {count} sur {total}.</translation>
    </message>
    <message>
      <source>Points with photos</source>
      <translation>Points avec photos</translation>
    </message>
    <message>
      <source>Points without monthly figures</source>
      <translation>Points sans valeurs mensuelles</translation>
    </message>
    <message>
      <source>Points without monthly figures: {count} of {total}. See their notes.</source>
      <translation>Points sans valeurs mensuelles : {count} sur {total}. Voir leurs notes.</translation>
    </message>
    <message>
      <source>Polygon</source>
      <translation>Polygone</translation>
    </message>
    <message>
      <source>Polygons or lines. Without them, the points are grouped by their array id alone.</source>
      <translation>Des polygones ou des lignes. Sans eux, les points sont regroupés par leur seul identifiant de champ PV.</translation>
    </message>
    <message>
      <source>Polygons that panels must stay off. If they have a field called height, in metres above the roof, they also cast shade.</source>
      <translation>Des polygones sur lesquels aucun panneau ne doit être posé. S'ils ont un champ nommé height, en mètres au-dessus du toit, ils font aussi de l'ombre.</translation>
    </message>
    <message>
      <source>Polygons with heights, drawn a little larger than what is to go.</source>
      <translation>Des polygones avec des hauteurs, dessinés un peu plus grands que ce qui doit disparaître.</translation>
    </message>
    <message>
      <source>Polygons with heights. They stand on level ground and are solid all year.</source>
      <translation>Des polygones avec des hauteurs. Ils reposent sur un sol plat et sont opaques toute l'année.</translation>
    </message>
    <message>
      <source>Polygons with the fields tilt and azimuth. A level one needs only a tilt of 0.</source>
      <translation>Des polygones avec les champs tilt et azimuth. Pour un polygone horizontal, une inclinaison de 0 suffit.</translation>
    </message>
    <message>
      <source>Polygons with the fields tilt and azimuth. A point takes the tilt and azimuth of the roof face that it lies on, or within 5 m of. If the point has a field called face, the roof face of that name is used.</source>
      <translation>Des polygones avec les champs tilt et azimuth. Un point prend l'inclinaison et l'azimut du pan de toiture sur lequel il se trouve, ou dont il est à moins de 5 m. Si le point a un champ nommé face, le pan de ce nom est utilisé.</translation>
    </message>
    <message>
      <source>Poor panel</source>
      <translation>Panneau peu productif</translation>
    </message>
    <message>
      <source>Poor panels, framed in orange: {poor} of {panels}. They get under {least} of the light of an ideal, unshaded roof, and may never pay for themselves.</source>
      <translation>Panneaux peu productifs, encadrés en orange : {poor} sur {panels}. Ils reçoivent moins de {least} de l'irradiation d'un toit idéal sans ombrage, et risquent de ne jamais être rentabilisés.</translation>
    </message>
    <message>
      <source>Portrait</source>
      <translation>Portrait</translation>
    </message>
    <message>
      <source>Portrait or landscape</source>
      <translation>Portrait ou paysage</translation>
    </message>
    <message>
      <source>Position error</source>
      <translation>Erreur de position</translation>
    </message>
    <message>
      <source>Positions (CSV or Excel)</source>
      <translation>Positions (CSV ou Excel)</translation>
    </message>
    <message>
      <source>Positions (CSV, Excel or GPX)</source>
      <translation>Positions (CSV, Excel ou GPX)</translation>
    </message>
    <message>
      <source>Power of a panel (W)</source>
      <translation>Puissance d'un panneau (W)</translation>
    </message>
    <message>
      <source>Precise</source>
      <translation>Précise</translation>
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
      <source>Previous point that needs a look</source>
      <translation>Point à vérifier précédent</translation>
    </message>
    <message>
      <source>Project for QField and Mergin Maps</source>
      <translation>Projet pour QField et Mergin Maps</translation>
    </message>
    <message>
      <source>Provider</source>
      <translation>Fournisseur</translation>
    </message>
    <message>
      <source>Put the points in place, and check their photos</source>
      <translation>Placez les points et vérifiez leurs photos</translation>
    </message>
    <message>
      <source>QGIS's Python has no pip. Install your system's python3-pip, then restart QGIS.</source>
      <translation>Le Python de QGIS n'a pas pip. Installez le python3-pip de votre système, puis redémarrez QGIS.</translation>
    </message>
    <message>
      <source>QGIS's Python has no pyproj. Install python3-pyproj, then restart QGIS.</source>
      <translation>Le Python de QGIS n'a pas pyproj. Installez python3-pyproj, puis redémarrez QGIS.</translation>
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
      <source>Quality of sky detection</source>
      <translation>Qualité de la détection du ciel</translation>
    </message>
    <message>
      <source>Quality of the points</source>
      <translation>Qualité des points</translation>
    </message>
    <message>
      <source>RADIUS is {radius_m:g}. Give 1 to {largest_radius_m} metres.</source>
      <translation>RADIUS vaut {radius_m:g}. Donnez de 1 à {largest_radius_m} mètres.</translation>
    </message>
    <message>
      <source>RAW files are not read. Export it as JPEG or TIFF with its metadata.</source>
      <translation>Les fichiers RAW ne sont pas lus. Exportez la photo en JPEG ou en TIFF avec ses métadonnées.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Rank of the building</source>
      <translation>Rang du bâtiment</translation>
    </message>
    <message>
      <source>Ranks the obstacles around each point by the light and yield that they cost. On the map, a wedge points at each one.</source>
      <translation>Classe les obstacles autour de chaque point selon l'irradiation et le productible qu'ils font perdre. Sur la carte, un secteur désigne chacun d'eux.</translation>
    </message>
    <message>
      <source>Rated power</source>
      <translation>Puissance crête</translation>
    </message>
    <message>
      <source>Rated power of the building</source>
      <translation>Puissance crête du bâtiment</translation>
    </message>
    <message>
      <source>Reading the photo…</source>
      <translation>Lecture de la photo…</translation>
    </message>
    <message>
      <source>Reading {file} needs the Python package {package}. Install it, or save the file in another format.</source>
      <translation>La lecture de {file} demande le paquet Python {package}. Installez-le, ou enregistrez le fichier dans un autre format.</translation>
    </message>
    <message>
      <source>Real years differ from a typical one. The figures are estimates. They are neither a guarantee of yield nor an approval by any incentive programme.</source>
      <translation>Les années réelles diffèrent d'une année type. Les valeurs sont des estimations. Elles ne sont ni une garantie de production ni l'agrément d'un programme d'aide.</translation>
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
      <source>Rectangular face</source>
      <translation>Pan rectangulaire</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rétablir</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Removing an obstacle gains less than this if something else stands behind it.</source>
      <translation>Supprimer un obstacle rapporte moins que cela si autre chose se trouve derrière.</translation>
    </message>
    <message>
      <source>Repeated requests have used up MAX_REQUESTS. Run the same job again to go on.</source>
      <translation>Des requêtes répétées ont épuisé MAX_REQUESTS. Relancez le même traitement pour continuer.</translation>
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
      <source>Report and export</source>
      <translation>Rapport et export</translation>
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
      <source>Resuming: what an earlier run finished is not done again.</source>
      <translation>Reprise : ce qu'un traitement précédent a terminé n'est pas refait.</translation>
    </message>
    <message>
      <source>Revert</source>
      <translation>Réinitialiser</translation>
    </message>
    <message>
      <source>Roof</source>
      <translation>Toiture</translation>
    </message>
    <message>
      <source>Roof face</source>
      <translation>Pan de toiture</translation>
    </message>
    <message>
      <source>Roof face {face} does not match the roof in the surface model, so its height is a guess. Check its outline, tilt and azimuth.</source>
      <translation>Le pan de toiture {face} ne correspond pas au toit du modèle de surface : sa hauteur est donc supposée. Vérifiez son contour, son inclinaison et son azimut.</translation>
    </message>
    <message>
      <source>Roof face {face} has no free spot as large as the map's cells of {cell_m:g} m.</source>
      <translation>Le pan de toiture {face} n'a aucun endroit libre aussi grand que les cellules de {cell_m:g} m de la carte.</translation>
    </message>
    <message>
      <source>Roof face {face} has no photo of its own. The photos of the faces beside it are used, as if the faces met at the same height. Take a photo on it to narrow the range.</source>
      <translation>Le pan de toiture {face} n'a pas de photo à lui. Les photos des pans voisins sont utilisées, comme si les pans se rejoignaient à la même hauteur. Prenez-y une photo pour resserrer la fourchette.</translation>
    </message>
    <message>
      <source>Roof face {face} has no photo whose position and north are known. Take one there, or drag a photo's point onto it.</source>
      <translation>Le pan de toiture {face} n'a aucune photo dont la position et le nord soient connus. Prenez-y une photo, ou faites-y glisser le point d'une photo.</translation>
    </message>
    <message>
      <source>Roof face {face} has no point with monthly figures. Take photos on it.</source>
      <translation>Le pan de toiture {face} n'a aucun point avec des valeurs mensuelles. Prenez-y des photos.</translation>
    </message>
    <message>
      <source>Roof face {face} has no tilt and azimuth. Fill in its fields tilt and azimuth. A flat roof or a garden needs only a tilt of 0.</source>
      <translation>Le pan de toiture {face} n'a pas d'inclinaison ni d'azimut. Renseignez ses champs tilt et azimuth. Pour un toit plat ou un jardin, une inclinaison de 0 suffit.</translation>
    </message>
    <message>
      <source>Roof face {face} has no tilt of its own, so it counts as level ground with racks. If it slopes, fill in its fields tilt and azimuth.</source>
      <translation>Le pan de toiture {face} n'a pas d'inclinaison propre : il compte donc comme un sol horizontal avec des châssis. S'il est en pente, renseignez ses champs tilt et azimuth.</translation>
    </message>
    <message>
      <source>Roof face {face} has room for over {most} panels. Split it into smaller faces.</source>
      <translation>Le pan de toiture {face} peut recevoir plus de {most} panneaux. Divisez-le en pans plus petits.</translation>
    </message>
    <message>
      <source>Roof face {face} is level, so its panels lie flat. For racks, give TILT.</source>
      <translation>Le pan de toiture {face} est horizontal : ses panneaux sont donc posés à plat. Pour des châssis, donnez TILT.</translation>
    </message>
    <message>
      <source>Roof face {face} is not a polygon. Draw its outline.</source>
      <translation>Le pan de toiture {face} n'est pas un polygone. Dessinez son contour.</translation>
    </message>
    <message>
      <source>Roof face {face} is over {widest_m:g} m across, or off the Earth. Check the layer's CRS, or split the face.</source>
      <translation>Le pan de toiture {face} s'étend sur plus de {widest_m:g} m, ou se trouve hors du globe. Vérifiez le SCR de la couche, ou divisez le pan.</translation>
    </message>
    <message>
      <source>Roof face {face} is steeper than {steepest_deg:g}°, so a map cannot show it. Assess a wall at single points.</source>
      <translation>Le pan de toiture {face} est incliné à plus de {steepest_deg:g}° : une carte ne peut donc pas le montrer. Évaluez un mur par points isolés.</translation>
    </message>
    <message>
      <source>Roof face {face} lies under other roof faces, so it is left out. If you traced a face twice, remove the wrong one.</source>
      <translation>Le pan de toiture {face} se trouve sous d'autres pans, il est donc écarté. Si vous avez tracé un pan deux fois, supprimez le mauvais.</translation>
    </message>
    <message>
      <source>Roof face {face} was photographed from only one spot, which does not show how near an obstacle is. The range widens quickly away from that spot. Add photos near the corners.</source>
      <translation>Le pan de toiture {face} n'a été photographié que d'un seul endroit, ce qui ne dit pas à quelle distance est un obstacle. La fourchette s'élargit vite quand on s'en éloigne. Ajoutez des photos près des angles.</translation>
    </message>
    <message>
      <source>Roof face · {face}</source>
      <translation>Pan de toiture · {face}</translation>
    </message>
    <message>
      <source>Roof faces</source>
      <translation>Pans de toiture</translation>
    </message>
    <message>
      <source>Roof faces were found on only {share:.0%} of this building. The rest is cluttered, under trees or missing from the surface model. Check it on an aerial photo.</source>
      <translation>Des pans de toiture n'ont été détectés que sur {share:.0%} de ce bâtiment. Le reste est encombré, sous des arbres ou absent du modèle de surface. Vérifiez sur une photo aérienne.</translation>
    </message>
    <message>
      <source>Roof faces, gardens or fields</source>
      <translation>Pans de toiture, jardins ou terrains</translation>
    </message>
    <message>
      <source>Roof faces: {count}, with {kwp:.0f} kWp.</source>
      <translation>Pans de toiture : {count}, pour {kwp:.0f} kWc.</translation>
    </message>
    <message>
      <source>Roof map</source>
      <translation>Carte de toiture</translation>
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
      <source>S</source>
      <translation>S</translation>
    </message>
    <message>
      <source>SAM shading tables</source>
      <translation>Tables d'ombrage SAM</translation>
    </message>
    <message>
      <source>SNAP is {snap_m:g}. Give 0 to {longest_snap_m} metres.</source>
      <translation>SNAP vaut {snap_m:g}. Donnez de 0 à {longest_snap_m} mètres.</translation>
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
      <source>Save the points as a GeoPackage, which keeps each point's stored sky for the roof map and for recalculating. If you choose the GeoPackage of an earlier run, new photos are added to it and your changes there are kept.</source>
      <translation>Enregistrez les points dans un GeoPackage, qui conserve le ciel enregistré de chaque point pour la carte de toiture et les recalculs. Si vous choisissez le GeoPackage d'un traitement précédent, les nouvelles photos y sont ajoutées et vos modifications sont conservées.</translation>
    </message>
    <message>
      <source>Save your edits to “{layer}” first.</source>
      <translation>Enregistrez d'abord vos modifications de « {layer} ».</translation>
    </message>
    <message>
      <source>Save, and set north for the other photos too</source>
      <translation>Enregistrer et définir aussi le nord des autres photos</translation>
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
      <source>Segment photos</source>
      <translation>Segmenter des photos</translation>
    </message>
    <message>
      <source>Sep</source>
      <translation>sept.</translation>
    </message>
    <message>
      <source>September</source>
      <translation>septembre</translation>
    </message>
    <message>
      <source>Setback (m)</source>
      <translation>Retrait (m)</translation>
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
      <source>Shades most in</source>
      <translation>Gêne surtout en</translation>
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
      <source>Shape {number} of {layer} has no height, or a height below its underside. Check HEIGHT and BASE.</source>
      <translation>La forme {number} de {layer} n'a pas de hauteur, ou sa hauteur est inférieure à celle de son dessous. Vérifiez HEIGHT et BASE.</translation>
    </message>
    <message>
      <source>Shape {number} of {layer} is not a polygon. Make it one with QGIS's Buffer.</source>
      <translation>La forme {number} de {layer} n'est pas un polygone. Convertissez-la avec l'outil Tampon de QGIS.</translation>
    </message>
    <message>
      <source>Shape {position} of KEEP_OUT is not a polygon. Make it one with QGIS's Buffer.</source>
      <translation>La forme {position} de KEEP_OUT n'est pas un polygone. Convertissez-la avec l'outil Tampon de QGIS.</translation>
    </message>
    <message>
      <source>Share of the year's light lost to the obstacle</source>
      <translation>Part de l'irradiation annuelle perdue à cause de l'obstacle</translation>
    </message>
    <message>
      <source>Show the board in every part of the photo's circle, also close to its edge, and at different slants. A picture beside the lens file shows where the board's corners were and how well they fit. The log names any photos that were dropped.</source>
      <translation>Montrez le damier dans toutes les parties du cercle de la photo, y compris près du bord, et sous différentes inclinaisons. Une image placée à côté du fichier d'objectif montre la position des coins du damier et la qualité de leur ajustement. Le journal nomme les photos écartées.</translation>
    </message>
    <message>
      <source>Simulates an off-grid system hour by hour at each assessed point. It gives the battery's lowest charge, the hours and energy of load that are not met, and the smallest battery that lasts.</source>
      <translation>Simule heure par heure une installation en site isolé en chaque point évalué. Donne l'état de charge minimal de la batterie, les heures et l'énergie de consommation non couvertes, et la plus petite batterie suffisante.</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Size of a panel (m)</source>
      <translation>Dimensions d'un panneau (m)</translation>
    </message>
    <message>
      <source>Sky</source>
      <translation>Ciel</translation>
    </message>
    <message>
      <source>Sky and obstacles were hard to tell apart in this photo. Check it in the Inspector or on its overlay, and correct it if need be.</source>
      <translation>Le ciel était difficile à distinguer des obstacles sur cette photo. Vérifiez-la dans l'Inspecteur ou sur sa superposition, et corrigez-la au besoin.</translation>
    </message>
    <message>
      <source>Sky at any spot</source>
      <translation>Ciel en tout point</translation>
    </message>
    <message>
      <source>Sky photos</source>
      <translation>Photos du ciel</translation>
    </message>
    <message>
      <source>Sky shows below the horizon, so the picture is not level. Try other dates.</source>
      <translation>Du ciel apparaît sous l'horizon : l'image n'est donc pas de niveau. Essayez d'autres dates.</translation>
    </message>
    <message>
      <source>Sky shows below the horizon. Either the camera was tilted, or the field of view is set too wide. Give CAMERA_PITCH and CAMERA_ROLL, or check FOV.</source>
      <translation>Du ciel apparaît sous l'horizon. Soit l'appareil était incliné, soit l'angle de champ indiqué est trop grand. Donnez CAMERA_PITCH et CAMERA_ROLL, ou vérifiez FOV.</translation>
    </message>
    <message>
      <source>Sky that differs from the surface model</source>
      <translation>Ciel qui diffère du modèle de surface</translation>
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
      <source>Sky view factor, mean</source>
      <translation>Facteur de vue du ciel, moyenne</translation>
    </message>
    <message>
      <source>Sky view factor, worst</source>
      <translation>Facteur de vue du ciel, pire valeur</translation>
    </message>
    <message>
      <source>SkyShade Guide</source>
      <translation>Guide SkyShade</translation>
    </message>
    <message>
      <source>SkyShade Guide: from photos to a report</source>
      <translation>Guide SkyShade : des photos au rapport</translation>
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
      <source>SkyShade is set to work offline</source>
      <translation>SkyShade est réglé pour travailler hors ligne</translation>
    </message>
    <message>
      <source>SkyShade is set to work offline, so it does not contact {address}.</source>
      <translation>SkyShade est réglé pour travailler hors ligne : il ne contacte donc pas {address}.</translation>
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
      <source>SkyShade survey</source>
      <translation>Relevé SkyShade</translation>
    </message>
    <message>
      <source>SkyShade's Python packages</source>
      <translation>Paquets Python de SkyShade</translation>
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
      <source>Soiling, wiring, ageing and the like, but not shade.</source>
      <translation>Salissures, câblage, vieillissement, etc., mais pas l'ombrage.</translation>
    </message>
    <message>
      <source>Soiling, wiring, ageing and the like, but not shade. If empty, they are 0.14, and the panels of an earlier layout keep their own.</source>
      <translation>Salissures, câblage, vieillissement, etc., mais pas l'ombrage. Si vide, elles valent 0,14, et les panneaux d'un calepinage précédent gardent les leurs.</translation>
    </message>
    <message>
      <source>Solar access</source>
      <translation>Accès solaire</translation>
    </message>
    <message>
      <source>Solar access (panel 1 is the best)</source>
      <translation>Accès solaire (le panneau 1 est le meilleur)</translation>
    </message>
    <message>
      <source>Solar access (shade alone)</source>
      <translation>Accès solaire (ombrage seul)</translation>
    </message>
    <message>
      <source>Solar access at each point's tilt and azimuth</source>
      <translation>Accès solaire à l'inclinaison et à l'azimut de chaque point</translation>
    </message>
    <message>
      <source>Solar access at each point's tilt and azimuth, or else the ideal ones</source>
      <translation>Accès solaire à l'inclinaison et à l'azimut de chaque point, sinon aux angles idéaux</translation>
    </message>
    <message>
      <source>Solar access at most</source>
      <translation>Accès solaire au plus</translation>
    </message>
    <message>
      <source>Solar access at the ideal tilt and azimuth</source>
      <translation>Accès solaire à l'inclinaison et à l'azimut idéaux</translation>
    </message>
    <message>
      <source>Solar access by month</source>
      <translation>Accès solaire par mois</translation>
    </message>
    <message>
      <source>Solar access by month (%)</source>
      <translation>Accès solaire par mois (%)</translation>
    </message>
    <message>
      <source>Solar access is the share of sunlight that is not lost to shade.</source>
      <translation>L'accès solaire est la part de l'ensoleillement que l'ombrage ne fait pas perdre.</translation>
    </message>
    <message>
      <source>Solar access, high end</source>
      <translation>Accès solaire, borne haute</translation>
    </message>
    <message>
      <source>Solar access, low end</source>
      <translation>Accès solaire, borne basse</translation>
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
      <source>Solar report</source>
      <translation>Rapport solaire</translation>
    </message>
    <message>
      <source>Some downloads failed. Run the same job again to retry them.</source>
      <translation>Certains téléchargements ont échoué. Relancez le même traitement pour les retenter.</translation>
    </message>
    <message>
      <source>Some of its figures were entered by hand.</source>
      <translation>Certaines de ses valeurs ont été saisies à la main.</translation>
    </message>
    <message>
      <source>Source of panoramas</source>
      <translation>Source des panoramas</translation>
    </message>
    <message>
      <source>South (east is -90), as in PV*SOL</source>
      <translation>Sud (l'est vaut -90), comme dans PV*SOL</translation>
    </message>
    <message>
      <source>Spacing along lines (m)</source>
      <translation>Espacement le long des lignes (m)</translation>
    </message>
    <message>
      <source>Spacing of racks (m)</source>
      <translation>Pas entre les châssis (m)</translation>
    </message>
    <message>
      <source>State</source>
      <translation>État</translation>
    </message>
    <message>
      <source>State of charge</source>
      <translation>État de charge</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Statut</translation>
    </message>
    <message>
      <source>Stereographic</source>
      <translation>Stéréographique</translation>
    </message>
    <message>
      <source>Stored sky</source>
      <translation>Ciel enregistré</translation>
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
      <source>Such as 4-10, or year for evergreens. If empty, they are May to October in the north, November to April in the south, and all year in the tropics.</source>
      <translation>Par exemple 4-10, ou year pour les arbres à feuillage persistant. Si vide, ils vont de mai à octobre au nord, de novembre à avril au sud, et couvrent toute l'année sous les tropiques.</translation>
    </message>
    <message>
      <source>Such as 4-10. If empty, they are May to October in the north, November to April in the south, and all year in the tropics.</source>
      <translation>Par exemple 4-10. Si vide, ils vont de mai à octobre au nord, de novembre à avril au sud, et couvrent toute l'année sous les tropiques.</translation>
    </message>
    <message>
      <source>Such as your telephone and e-mail.</source>
      <translation>Par exemple votre téléphone et votre e-mail.</translation>
    </message>
    <message>
      <source>Summarise by array</source>
      <translation>Synthétiser par champ PV</translation>
    </message>
    <message>
      <source>Summarises assessed points by array, roof, street or district. Each gets its mean, its worst point, monthly means, a rank, and a verdict of pass, fail or undecided.</source>
      <translation>Synthétise les points évalués par champ PV, toiture, rue ou quartier. Chacun reçoit sa moyenne, son pire point, des moyennes mensuelles, un rang et un verdict : conforme, non conforme ou indécis.</translation>
    </message>
    <message>
      <source>Summary of the arrays</source>
      <translation>Synthèse des champs PV</translation>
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
      <source>SunEye horizon, for HelioScope</source>
      <translation>Horizon SunEye, pour HelioScope</translation>
    </message>
    <message>
      <source>Surface model (DSM)</source>
      <translation>Modèle de surface (MNS)</translation>
    </message>
    <message>
      <source>Survey file</source>
      <translation>Fichier de relevé</translation>
    </message>
    <message>
      <source>Survey points</source>
      <translation>Points du relevé</translation>
    </message>
    <message>
      <source>Survey points that gave no result, and are left out: {count}.</source>
      <translation>Points du relevé sans résultat, qui sont omis : {count}.</translation>
    </message>
    <message>
      <source>Survey points with results</source>
      <translation>Points du relevé avec résultats</translation>
    </message>
    <message>
      <source>Symbols</source>
      <translation>Symboles</translation>
    </message>
    <message>
      <source>System losses</source>
      <translation>Pertes du système</translation>
    </message>
    <message>
      <source>System losses (0 to 1)</source>
      <translation>Pertes du système (de 0 à 1)</translation>
    </message>
    <message>
      <source>System size</source>
      <translation>Puissance installée</translation>
    </message>
    <message>
      <source>System so far</source>
      <translation>Cumul de l'installation</translation>
    </message>
    <message>
      <source>TERRAIN does not reach the surface model. Check the CRS of both.</source>
      <translation>TERRAIN n'atteint pas le modèle de surface. Vérifiez le SCR des deux.</translation>
    </message>
    <message>
      <source>TERRAIN is moved by {shift_m:+.0f} m to meet the surface model's ground.</source>
      <translation>TERRAIN est décalé de {shift_m:+.0f} m pour rejoindre le sol du modèle de surface.</translation>
    </message>
    <message>
      <source>THRESHOLD is {threshold:g}. Give a share from 0 to 1, such as 0.75.</source>
      <translation>THRESHOLD vaut {threshold:g}. Donnez une fraction de 0 à 1, par exemple 0.75.</translation>
    </message>
    <message>
      <source>TSRF</source>
      <translation>TSRF</translation>
    </message>
    <message>
      <source>TSRF (shade and direction)</source>
      <translation>TSRF (ombrage et orientation)</translation>
    </message>
    <message>
      <source>TSRF (shade and orientation)</source>
      <translation>TSRF (ombrage et orientation)</translation>
    </message>
    <message>
      <source>TSRF, high end</source>
      <translation>TSRF, borne haute</translation>
    </message>
    <message>
      <source>TSRF, low end</source>
      <translation>TSRF, borne basse</translation>
    </message>
    <message>
      <source>TSRF; the number is the rank</source>
      <translation>TSRF ; le numéro est le rang</translation>
    </message>
    <message>
      <source>Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Prenez 10 à 20 photos du damier sous différentes inclinaisons, y compris près du bord du cercle.</translation>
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
      <source>Term</source>
      <translation>Terme</translation>
    </message>
    <message>
      <source>Terrain model, for distant hills</source>
      <translation>Modèle de terrain, pour le relief lointain</translation>
    </message>
    <message>
      <source>That is below the horizon of a level camera.</source>
      <translation>Cet endroit est sous l'horizon d'un appareil de niveau.</translation>
    </message>
    <message>
      <source>That is {gain:+.0f} kWh against these panels' earlier figures.</source>
      <translation>Cela fait {gain:+.0f} kWh par rapport aux valeurs précédentes de ces panneaux.</translation>
    </message>
    <message>
      <source>That outline is too narrow. Trace the face again.</source>
      <translation>Ce contour est trop étroit. Tracez à nouveau le pan.</translation>
    </message>
    <message>
      <source>That part of the sky is cleared above this angle. 0 removes everything in it. Give a number, or the name of a field.</source>
      <translation>Cette partie du ciel est dégagée au-dessus de cet angle. 0 supprime tout ce qu'elle contient. Donnez un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>The Dask cluster was lost, or its workers keep dying. Mend it and run the same command again: it resumes.</source>
      <translation>Le cluster Dask a été perdu, ou ses nœuds de calcul s'arrêtent sans cesse. Réparez-le et relancez la même commande : le traitement reprendra.</translation>
    </message>
    <message>
      <source>The angle across a fisheye photo's circle, as the lens's maker states it. Clip-on lenses run from 150° to 235°. It is not needed for panoramas, or with a lens file.</source>
      <translation>L'angle couvert d'un bord à l'autre du cercle d'une photo fisheye, tel que l'indique le fabricant de l'objectif. Les objectifs à clipser vont de 150° à 235°. Il est inutile pour les panoramas, ou avec un fichier d'objectif.</translation>
    </message>
    <message>
      <source>The angle across the views.</source>
      <translation>L'angle couvert par les vues.</translation>
    </message>
    <message>
      <source>The array falls short only if the sky outside the photos is blocked.</source>
      <translation>Le champ PV n'est sous le seuil que si le ciel hors des photos est masqué.</translation>
    </message>
    <message>
      <source>The array has no points.</source>
      <translation>Le champ PV n'a aucun point.</translation>
    </message>
    <message>
      <source>The array's worst point</source>
      <translation>Le pire point du champ PV</translation>
    </message>
    <message>
      <source>The assessed points with their stored skies changed, and what each gains or loses.</source>
      <translation>Les points évalués avec leurs ciels enregistrés modifiés, et ce que chacun gagne ou perd.</translation>
    </message>
    <message>
      <source>The azimuths in {file} count from the direction of the equator, so they depend on the hemisphere. Give LATITUDE.</source>
      <translation>Les azimuts de {file} se comptent depuis la direction de l'équateur : ils dépendent donc de l'hémisphère. Donnez LATITUDE.</translation>
    </message>
    <message>
      <source>The azimuths in {file} span more than 360°. Write them all from 0 to 360, or all from -180 to 180.</source>
      <translation>Les azimuts de {file} couvrent plus de 360°. Écrivez-les tous de 0 à 360, ou tous de -180 à 180.</translation>
    </message>
    <message>
      <source>The band runs from each day's lowest charge to its highest, over all years of the weather. The dashed line is the lowest allowed charge, and orange marks days with unmet load.</source>
      <translation>La bande va de la charge minimale à la charge maximale de chaque jour, sur toutes les années de la météo. La ligne en tirets est la charge minimale permise, et l'orange marque les jours où la consommation n'est pas couverte.</translation>
    </message>
    <message>
      <source>The battery lasts</source>
      <translation>La batterie suffit</translation>
    </message>
    <message>
      <source>The battery runs out</source>
      <translation>La batterie s'épuise</translation>
    </message>
    <message>
      <source>The battery's figures are for a cloudless year. Real weather needs a larger battery.</source>
      <translation>Les valeurs de la batterie valent pour une année sans nuages. En conditions réelles, il en faut une plus grande.</translation>
    </message>
    <message>
      <source>The battery's whole capacity: amp-hours times volts.</source>
      <translation>La capacité totale de la batterie : ampères-heures fois volts.</translation>
    </message>
    <message>
      <source>The best face is “{face}”. It gets {tsrf} of the light of an ideal roof.</source>
      <translation>Le meilleur pan est « {face} ». Il reçoit {tsrf} de l'irradiation d'un toit idéal.</translation>
    </message>
    <message>
      <source>The best panel adds {best} kWh a year, and the weakest {weakest} kWh.</source>
      <translation>Le meilleur panneau apporte {best} kWh par an, et le plus faible {weakest} kWh.</translation>
    </message>
    <message>
      <source>The best spot is point {number}. It gets {tsrf} of the light of an ideal roof.</source>
      <translation>Le meilleur emplacement est le point {number}. Il reçoit {tsrf} de l'irradiation d'un toit idéal.</translation>
    </message>
    <message>
      <source>The best tilt and azimuth are those that get the most light in these months. Write them like 11-2 or Jun-Aug, or write year.</source>
      <translation>L'inclinaison et l'azimut optimaux sont ceux qui reçoivent le plus d'irradiation pendant ces mois. Écrivez les mois sous la forme 11-2 ou Jun-Aug, ou écrivez year pour l'année.</translation>
    </message>
    <message>
      <source>The best tilt and azimuth are those that get the most light in these months. Write them like 11-2 or Jun-Aug, or write year. If empty, each point keeps its own.</source>
      <translation>L'inclinaison et l'azimut optimaux sont ceux qui reçoivent le plus d'irradiation pendant ces mois. Écrivez les mois sous la forme 11-2 ou Jun-Aug, ou écrivez year pour l'année. Si vide, chaque point garde sa valeur.</translation>
    </message>
    <message>
      <source>The black marks allow for errors in measuring the shade.</source>
      <translation>Les marques noires montrent les erreurs de mesure de l'ombrage.</translation>
    </message>
    <message>
      <source>The board is tilted alike in every photo.</source>
      <translation>Le damier est incliné de la même façon sur toutes les photos.</translation>
    </message>
    <message>
      <source>The board's corners fit only to {rms_px:.1f} px ({scatter_deg:.1f}°). Use a flat, stiff board and sharp photos.</source>
      <translation>Les coins du damier ne s'ajustent qu'à {rms_px:.1f} px près ({scatter_deg:.1f}°). Utilisez un damier plan et rigide, et des photos nettes.</translation>
    </message>
    <message>
      <source>The boards leave one side of the picture empty.</source>
      <translation>Les damiers laissent un côté de l'image vide.</translation>
    </message>
    <message>
      <source>The boards reach {measured_deg:.0f}° from the centre. From there to the edge at {edge_deg:.0f}°, the lens is extrapolated.</source>
      <translation>Les damiers vont jusqu'à {measured_deg:.0f}° du centre. De là jusqu'au bord, à {edge_deg:.0f}°, l'étalonnage est extrapolé.</translation>
    </message>
    <message>
      <source>The building covers more than {widest_m} m by {widest_m} m. Split it, or check the CRS.</source>
      <translation>Le bâtiment couvre plus de {widest_m} m sur {widest_m} m. Divisez-le, ou vérifiez le SCR.</translation>
    </message>
    <message>
      <source>The building has no outline. Draw one.</source>
      <translation>Le bâtiment n'a pas de contour. Dessinez-en un.</translation>
    </message>
    <message>
      <source>The camera had no GPS fix, so the photo has no position. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>L'appareil ne captait pas le GPS : la photo n'a donc pas de position. Donnez-la avec POSITIONS, ou placez le point et recalculez.</translation>
    </message>
    <message>
      <source>The camera's clock may be in one of several time zones, so the sun cannot show north. Give TIMEZONE.</source>
      <translation>L'horloge de l'appareil peut être réglée sur plusieurs fuseaux horaires différents : le soleil ne peut donc pas indiquer le nord. Donnez TIMEZONE.</translation>
    </message>
    <message>
      <source>The cells of {path} are under a millimetre wide. Assign it the right CRS.</source>
      <translation>Les cellules de {path} font moins d'un millimètre de large. Attribuez-lui le bon SCR.</translation>
    </message>
    <message>
      <source>The circle that you gave lies outside the photo. Check DISK.</source>
      <translation>Le cercle que vous avez donné est en dehors de la photo. Vérifiez DISK.</translation>
    </message>
    <message>
      <source>The client and the site.</source>
      <translation>Le client et le site.</translation>
    </message>
    <message>
      <source>The colours always stand for the same values, so any two maps can be compared. The layer looks the same for a colleague who does not have the plugin.</source>
      <translation>Les couleurs représentent toujours les mêmes valeurs, pour que toutes les cartes soient comparables. La couche garde son aspect chez un collègue qui n'a pas l'extension.</translation>
    </message>
    <message>
      <source>The compass reading is from magnetic north, and cannot be corrected without the photo's position.</source>
      <translation>Le cap de la boussole se rapporte au nord magnétique, et ne peut pas être corrigé sans la position de la photo.</translation>
    </message>
    <message>
      <source>The compass reading stays the same while the route turns, so it cannot be right.</source>
      <translation>Le cap de la boussole reste le même alors que le trajet tourne : il ne peut donc pas être juste.</translation>
    </message>
    <message>
      <source>The coordinate reference system of {name} is a local one, tied to no place on Earth. Assign the layer its real one.</source>
      <translation>Le système de coordonnées de référence de {name} est local, sans lien avec un lieu sur Terre. Attribuez à la couche son véritable SCR.</translation>
    </message>
    <message>
      <source>The corners where four squares meet: a board of 9 by 7 squares is 8x6.</source>
      <translation>Les coins où se touchent quatre cases : un damier de 9 cases sur 7 s'écrit 8x6.</translation>
    </message>
    <message>
      <source>The dates of {name} are not all written alike. Write them all like 2024-02-01 14:30.</source>
      <translation>Les dates de {name} ne sont pas toutes écrites de la même façon. Écrivez-les toutes sous la forme 2024-02-01 14:30.</translation>
    </message>
    <message>
      <source>The direction of the photo's top edge, clockwise from north</source>
      <translation>La direction du bord supérieur de la photo, dans le sens horaire depuis le nord</translation>
    </message>
    <message>
      <source>The direction that is azimuth 0, in files that list azimuths and heights. By default SkyShade works it out where it can.</source>
      <translation>La direction de l'azimut 0, dans les fichiers qui listent des azimuts et des hauteurs. Par défaut, SkyShade la détermine quand c'est possible.</translation>
    </message>
    <message>
      <source>The direction that it faces, clockwise from true north: 90° is east, 180° is south.</source>
      <translation>L'orientation, dans le sens horaire depuis le nord géographique : 90° est l'est, 180° le sud.</translation>
    </message>
    <message>
      <source>The direction that the panel faces, clockwise from true north: 90 is east, 180 south. If you give only a tilt and no roof faces, the panel faces the equator.</source>
      <translation>L'orientation du panneau, dans le sens horaire depuis le nord géographique : 90 est l'est, 180 le sud. Si vous ne donnez qu'une inclinaison, sans pans de toiture, le panneau est orienté vers l'équateur.</translation>
    </message>
    <message>
      <source>The download failed ({cause}). Run the same job again to retry it.</source>
      <translation>Le téléchargement a échoué ({cause}). Relancez le même traitement pour le retenter.</translation>
    </message>
    <message>
      <source>The earliest date allowed, such as 2022, 2022-05 or 2022-05-30.</source>
      <translation>La date la plus ancienne admise, comme 2022, 2022-05 ou 2022-05-30.</translation>
    </message>
    <message>
      <source>The edge of the photo's circle is hard to see. Check it in the Inspector or on its overlay, or give the circle with DISK.</source>
      <translation>Le bord du cercle de la photo est peu visible. Vérifiez-le dans l'Inspecteur ou sur la superposition, ou donnez le cercle avec DISK.</translation>
    </message>
    <message>
      <source>The electricity that each kilowatt of crystalline panels makes in a year, after shade, reflection, heat, the inverter and {losses} of other losses.</source>
      <translation>L'électricité que produit en un an chaque kilowatt de panneaux cristallins, après l'ombrage, la réflexion, l'échauffement, l'onduleur et {losses} d'autres pertes.</translation>
    </message>
    <message>
      <source>The face “{face}” gets {tsrf} of the light of an ideal, unshaded roof.</source>
      <translation>Le pan « {face} » reçoit {tsrf} de l'irradiation d'un toit idéal sans ombrage.</translation>
    </message>
    <message>
      <source>The feature has no point or line on the Earth. Check it and its coordinate system.</source>
      <translation>L'entité n'a ni point ni ligne sur le globe. Vérifiez-la, ainsi que son système de coordonnées.</translation>
    </message>
    <message>
      <source>The field of the arrays that holds their id. If empty, SkyShade looks for a field named like the points' id, then for name, then for id.</source>
      <translation>L'attribut des champs PV qui contient leur identifiant. Si vide, SkyShade cherche un attribut du même nom que l'identifiant des points, puis name, puis id.</translation>
    </message>
    <message>
      <source>The field of the points that names their array. By default it is the field called face. A point whose id is empty is matched by its position.</source>
      <translation>L'attribut des points qui désigne leur champ PV. Par défaut, c'est l'attribut nommé face. Un point dont l'identifiant est vide est rattaché d'après sa position.</translation>
    </message>
    <message>
      <source>The field that holds each photo's path.</source>
      <translation>Le champ qui contient le chemin de chaque photo.</translation>
    </message>
    <message>
      <source>The field {field} is not used. To use it, give its name as {option}.</source>
      <translation>Le champ {field} n'est pas utilisé. Pour l'utiliser, donnez son nom dans {option}.</translation>
    </message>
    <message>
      <source>The figure by which the arrays are ranked and judged.</source>
      <translation>L'indicateur selon lequel les champs PV sont classés et jugés.</translation>
    </message>
    <message>
      <source>The figures hold for the trees and buildings as they were on the day of the survey. Trees grow, and bare trees shade more once in leaf. Sky outside a photo counts as blocked. Light that walls reflect is left out. Panels that share a string without optimisers lose more to shade than their solar access suggests.</source>
      <translation>Les valeurs s'appliquent aux arbres et aux bâtiments tels qu'ils étaient le jour du relevé. Les arbres poussent, et un arbre nu fait plus d'ombre une fois en feuilles. Le ciel hors d'une photo compte comme masqué. La lumière réfléchie par les murs est négligée. Les panneaux d'une même chaîne sans optimiseurs perdent davantage par ombrage que ne le suggère leur accès solaire.</translation>
    </message>
    <message>
      <source>The figures seem to be those of a tree's top.</source>
      <translation>Les valeurs semblent être celles de la cime d'un arbre.</translation>
    </message>
    <message>
      <source>The file is empty or not an image. Copy it again.</source>
      <translation>Le fichier est vide ou n'est pas une image. Copiez-le à nouveau.</translation>
    </message>
    <message>
      <source>The file leaves out {gap_deg:.0f}° of azimuth. The gap was filled with a straight line.</source>
      <translation>Le fichier omet {gap_deg:.0f}° d'azimut. La lacune a été comblée par une ligne droite.</translation>
    </message>
    <message>
      <source>The file names no position. Give LATITUDE and LONGITUDE, or POSITIONS.</source>
      <translation>Le fichier n'indique pas de position. Donnez LATITUDE et LONGITUDE, ou POSITIONS.</translation>
    </message>
    <message>
      <source>The file was not found. Check its path.</source>
      <translation>Le fichier est introuvable. Vérifiez son chemin.</translation>
    </message>
    <message>
      <source>The files of a roof face count the trees as in leaf all year, so they overstate the winter's shade.</source>
      <translation>Les fichiers d'un pan de toiture considèrent les arbres en feuilles toute l'année : ils surestiment donc l'ombrage en hiver.</translation>
    </message>
    <message>
      <source>The first layer is drawn on top. If empty, the project's visible base maps are used.</source>
      <translation>La première couche est dessinée au-dessus. Si vide, les fonds de carte visibles du projet sont utilisés.</translation>
    </message>
    <message>
      <source>The folder of masks {masks} was not found. Check its path.</source>
      <translation>Le dossier de masques {masks} est introuvable. Vérifiez son chemin.</translation>
    </message>
    <message>
      <source>The form asks for the photo, the direction of its top edge, and the roof face with its pitch and direction. Copy the folder to the phone. Back in the office, run Assess photo layer on the project's layer of photos. It finds the form's fields by itself.</source>
      <translation>Le formulaire demande la photo, la direction de son bord supérieur, et le pan de toiture avec sa pente et son orientation. Copiez le dossier sur le téléphone. De retour au bureau, lancez « Évaluer une couche de photos » sur la couche de photos du projet. L'outil trouve tout seul les champs du formulaire.</translation>
    </message>
    <message>
      <source>The further a spot is from the photos, the wider its range of solar access. A second output can show where one more photo would help most.</source>
      <translation>Plus un endroit est loin des photos, plus sa fourchette d'accès solaire est large. Une seconde sortie peut montrer où une photo de plus serait le plus utile.</translation>
    </message>
    <message>
      <source>The height of shape {position} of KEEP_OUT is {cell}. Give 0 to {highest_m} metres above the roof.</source>
      <translation>La hauteur de la forme {position} de KEEP_OUT vaut {cell}. Donnez de 0 à {highest_m} mètres au-dessus du toit.</translation>
    </message>
    <message>
      <source>The height of the assessed points above the same ground. 0 gives the most shade. Give a number, or the name of a field.</source>
      <translation>La hauteur des points évalués au-dessus du même sol. 0 donne le plus d'ombre. Donnez un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>The height of what is planned or removed, above the ground. Give a number, or the name of a field.</source>
      <translation>La hauteur, au-dessus du sol, de ce qui est en projet ou à supprimer. Donnez un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>The heights are above the ground. If empty, SkyShade looks for a field called height, a number of storeys, or the fields of the Dutch 3DBAG.</source>
      <translation>Les hauteurs se mesurent au-dessus du sol. Si vide, SkyShade cherche un champ nommé height, un nombre d'étages, ou les champs de la base néerlandaise 3DBAG.</translation>
    </message>
    <message>
      <source>The heights in {file} look like radians. Write them in degrees (in GRASS, r.horizon -d). If they are degrees, title their column height (deg).</source>
      <translation>Les hauteurs de {file} semblent être en radians. Écrivez-les en degrés (dans GRASS, r.horizon -d). Si ce sont des degrés, intitulez leur colonne height (deg).</translation>
    </message>
    <message>
      <source>The heights of the trees above the ground, if the surface model lacks the trees.</source>
      <translation>La hauteur des arbres au-dessus du sol, s'ils sont absents du modèle de surface.</translation>
    </message>
    <message>
      <source>The heights of the trees above the ground. These trees let half the light through when bare, and 3 % when in leaf.</source>
      <translation>La hauteur des arbres au-dessus du sol. Ces arbres laissent passer la moitié de la lumière quand ils sont nus, et 3 % quand ils sont en feuilles.</translation>
    </message>
    <message>
      <source>The heights of {name} are read in units of {unit_m:.4g} m.</source>
      <translation>Les hauteurs de {name} sont lues en unités de {unit_m:.4g} m.</translation>
    </message>
    <message>
      <source>The hidden part was filled in from {photo}, which was taken nearby.</source>
      <translation>La partie cachée a été complétée d'après {photo}, prise à proximité.</translation>
    </message>
    <message>
      <source>The horizon is uncertain by {doubt_deg:.1f}° or more.</source>
      <translation>L'incertitude sur l'horizon est de {doubt_deg:.1f}° ou plus.</translation>
    </message>
    <message>
      <source>The image is damaged or cut short ({cause}). Copy it again.</source>
      <translation>L'image est endommagée ou tronquée ({cause}). Copiez-la à nouveau.</translation>
    </message>
    <message>
      <source>The image is over {megapixels} megapixels. Shrink it.</source>
      <translation>L'image dépasse {megapixels} mégapixels. Réduisez-la.</translation>
    </message>
    <message>
      <source>The image is under {pixels} pixels across. Use the original.</source>
      <translation>L'image fait moins de {pixels} pixels de côté. Utilisez l'original.</translation>
    </message>
    <message>
      <source>The input changed during the run. Run it again.</source>
      <translation>L'entrée a changé pendant le traitement. Relancez-le.</translation>
    </message>
    <message>
      <source>The input gives over {most_points} points. Raise SPACING, or split the layer.</source>
      <translation>L'entrée donne plus de {most_points} points. Augmentez SPACING, ou divisez la couche.</translation>
    </message>
    <message>
      <source>The input is not a layer of points or lines. Make one first, with Centroids, Boundary or Create points layer from table.</source>
      <translation>L'entrée n'est pas une couche de points ou de lignes. Créez-en d'abord une avec Centroïdes, Limite ou Créer une couche de points à partir d'une table.</translation>
    </message>
    <message>
      <source>The kWh allow for shade from hills, but the solar access does not.</source>
      <translation>Les kWh tiennent compte de l'ombre du relief, mais l'accès solaire n'en tient pas compte.</translation>
    </message>
    <message>
      <source>The landmark is too near to show north. Choose a farther one.</source>
      <translation>Le repère est trop proche pour indiquer le nord. Choisissez-en un plus lointain.</translation>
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
      <source>The layer has no field {photo_field}. Choose PHOTO_FIELD.</source>
      <translation>La couche n'a pas de champ {photo_field}. Choisissez PHOTO_FIELD.</translation>
    </message>
    <message>
      <source>The layer is not in a writable GeoPackage, so its style is kept only in the project.</source>
      <translation>La couche n'est pas dans un GeoPackage modifiable : son style n'est donc conservé que dans le projet.</translation>
    </message>
    <message>
      <source>The layer then opens with this style in any project.</source>
      <translation>La couche s'ouvre alors avec ce style dans n'importe quel projet.</translation>
    </message>
    <message>
      <source>The lens file gives no image size, and its centre is not this photo's. Add image_size, the [width, height] of the calibration's photos, to the lens file.</source>
      <translation>Le fichier d'objectif n'indique pas de taille d'image, et son centre n'est pas celui de cette photo. Ajoutez-y image_size, soit [largeur, hauteur] des photos de l'étalonnage.</translation>
    </message>
    <message>
      <source>The lens file gives no image size. Going by its circle, the photo is taken to be {share:.0%} of that size, which may put angles a few degrees out. Add image_size, the [width, height] of the calibration's photos, to the lens file.</source>
      <translation>Le fichier d'objectif n'indique pas de taille d'image. D'après son cercle, la photo est supposée faire {share:.0%} de cette taille, ce qui peut fausser les angles de quelques degrés. Ajoutez au fichier d'objectif image_size, soit [largeur, hauteur] des photos de l'étalonnage.</translation>
    </message>
    <message>
      <source>The lens file looks like that of a camera that photographs a mirror, but it is used as a fisheye lens that looks up. Use the figures only if the photo has the sky in the middle. If the camera does use a mirror, turn on MIRROR, since a mirror swaps east and west.</source>
      <translation>Le fichier d'objectif ressemble à celui d'un appareil qui photographie un miroir, mais il est utilisé comme un objectif fisheye tourné vers le haut. N'utilisez les valeurs que si le ciel est au centre de la photo. Si l'appareil utilise bien un miroir, activez MIRROR, car un miroir inverse l'est et l'ouest.</translation>
    </message>
    <message>
      <source>The lens file {path} cannot be used: {cause}. Give a file from Calibrate lens, OCamCalib (calib_results.txt), py-OCamCalib, py-omnicalib or OpenCV's fisheye calibration.</source>
      <translation>Le fichier d'objectif {path} est inutilisable : {cause}. Donnez un fichier issu de « Étalonner l'objectif », d'OCamCalib (calib_results.txt), de py-OCamCalib, de py-omnicalib ou de l'étalonnage fisheye d'OpenCV.</translation>
    </message>
    <message>
      <source>The lens was calibrated only to {measured_deg:.0f}° from its centre, so angles beyond that are estimated. Calibrate it again with the board nearer the edge of the circle.</source>
      <translation>L'objectif n'a été étalonné que jusqu'à {measured_deg:.0f}° de son centre : au-delà, les angles sont estimés. Étalonnez-le à nouveau avec le damier plus près du bord du cercle.</translation>
    </message>
    <message>
      <source>The lens's field of view is not known. Give FOV (the angle across the photo's circle) or LENS_FILE.</source>
      <translation>L'angle de champ de l'objectif est inconnu. Donnez FOV (l'angle d'un bord à l'autre du cercle de la photo) ou LENS_FILE.</translation>
    </message>
    <message>
      <source>The load by day and night. If you give a night load, this is the load by day.</source>
      <translation>La consommation de jour comme de nuit. Si vous donnez une consommation nocturne, c'est celle du jour.</translation>
    </message>
    <message>
      <source>The load from sunset to sunrise. If empty, it is the same as by day.</source>
      <translation>La consommation du coucher au lever du soleil. Si vide, elle est la même que le jour.</translation>
    </message>
    <message>
      <source>The load is {day_w:g} W by day and {night_w:g} W at night.</source>
      <translation>La consommation est de {day_w:g} W le jour et de {night_w:g} W la nuit.</translation>
    </message>
    <message>
      <source>The loads of a day or a year, for each hour or quarter of an hour, or a meter's export. It is used instead of the day and night loads.</source>
      <translation>Les consommations d'une journée ou d'une année, par heure ou par quart d'heure, ou l'export d'un compteur. Ce profil remplace les consommations de jour et de nuit.</translation>
    </message>
    <message>
      <source>The map has no kWh, since they need real weather. Give WEATHER.</source>
      <translation>La carte n'a pas de kWh, car ils demandent une météo réelle. Donnez WEATHER.</translation>
    </message>
    <message>
      <source>The margin that stays free at each edge of a roof face, measured along the slope.</source>
      <translation>La marge qui reste libre à chaque bord d'un pan de toiture, mesurée le long de la pente.</translation>
    </message>
    <message>
      <source>The mask covers the photo's whole frame. Crop it to the square around the fisheye circle.</source>
      <translation>Le masque couvre toute la photo. Recadrez-le sur le carré qui entoure le cercle du fisheye.</translation>
    </message>
    <message>
      <source>The mask is {width} × {height} px, but it must cover the square around the photo's circle.</source>
      <translation>Le masque fait {width} × {height} px, mais il doit couvrir le carré qui entoure le cercle de la photo.</translation>
    </message>
    <message>
      <source>The mask is {width} × {height} px: it must cover the panorama's whole frame.</source>
      <translation>Le masque fait {width} × {height} px : il doit couvrir toute l'image du panorama.</translation>
    </message>
    <message>
      <source>The mask looks inverted: it is white where the photo is dark and near the horizon. Make the sky white and the obstacles black.</source>
      <translation>Le masque semble inversé : il est blanc là où la photo est sombre et près de l'horizon. Mettez le ciel en blanc et les obstacles en noir.</translation>
    </message>
    <message>
      <source>The mask {name} cannot be used. {cause}</source>
      <translation>Le masque {name} est inutilisable. {cause}</translation>
    </message>
    <message>
      <source>The mask {name} is black and transparent. Save it on a white background.</source>
      <translation>Le masque {name} est noir et transparent. Enregistrez-le sur un fond blanc.</translation>
    </message>
    <message>
      <source>The mask {name} is in colour. Make the sky white and the obstacles black.</source>
      <translation>Le masque {name} est en couleur. Mettez le ciel en blanc et les obstacles en noir.</translation>
    </message>
    <message>
      <source>The mean of its points</source>
      <translation>La moyenne de ses points</translation>
    </message>
    <message>
      <source>The model has no quality “{quality}”. Choose one of {known}.</source>
      <translation>Le modèle n'a pas de qualité « {quality} ». Choisissez parmi {known}.</translation>
    </message>
    <message>
      <source>The model in {folder} is for a later SkyShade. Upgrade SkyShade to use it.</source>
      <translation>Le modèle de {folder} est prévu pour une version plus récente de SkyShade. Mettez SkyShade à jour pour l'utiliser.</translation>
    </message>
    <message>
      <source>The model may be a raster in any CRS, a folder of tiles or a point cloud. Building footprints with heights will do too. The points can then be used like those from photos: in the Inspector, and for obstacles, batteries, exports and reports.</source>
      <translation>Le modèle peut être un raster dans n'importe quel SCR, un dossier de dalles ou un nuage de points. Des emprises de bâtiments avec leurs hauteurs conviennent aussi. Les points s'utilisent ensuite comme ceux des photos : dans l'Inspecteur, et pour les obstacles, les batteries, les exports et les rapports.</translation>
    </message>
    <message>
      <source>The month for the style “One month's shade”. 1 is January.</source>
      <translation>Le mois pour le style « Ombrage d'un mois ». 1 est janvier.</translation>
    </message>
    <message>
      <source>The months allowed, such as 5-9 or Nov-Mar. If empty, any month will do, but among pictures that are about equally near, one with the trees in leaf is preferred.</source>
      <translation>Les mois admis, comme 5-9 ou Nov-Mar. Si vide, tous les mois conviennent, mais parmi des images à peu près aussi proches, celle où les arbres sont en feuilles est préférée.</translation>
    </message>
    <message>
      <source>The most power that the charger delivers. If empty, there is no limit.</source>
      <translation>La puissance maximale que délivre le régulateur. Si vide, il n'y a pas de limite.</translation>
    </message>
    <message>
      <source>The most requests that are sent to each server in a second. If empty, it is 25 for Panoramax and 150 for the others.</source>
      <translation>Le nombre maximal de requêtes envoyées par seconde à chaque serveur. Si vide, il est de 25 pour Panoramax et de 150 pour les autres.</translation>
    </message>
    <message>
      <source>The open sky, looking straight up.</source>
      <translation>Le ciel dégagé, en regardant à la verticale.</translation>
    </message>
    <message>
      <source>The outline of roof face {face} crosses itself. Move its corners into order, or draw it again.</source>
      <translation>Le contour du pan de toiture {face} se recoupe. Remettez ses sommets dans l'ordre, ou redessinez-le.</translation>
    </message>
    <message>
      <source>The output folder is the folder of photos. Choose another.</source>
      <translation>Le dossier de sortie est le dossier de photos. Choisissez-en un autre.</translation>
    </message>
    <message>
      <source>The output of Panel layout.</source>
      <translation>La sortie de « Calepinage ».</translation>
    </message>
    <message>
      <source>The output of Roof map.</source>
      <translation>La sortie de « Carte de toiture ».</translation>
    </message>
    <message>
      <source>The output of Summarise by array, for a table of which arrays pass.</source>
      <translation>La sortie de « Synthétiser par champ PV », pour un tableau des champs PV conformes ou non.</translation>
    </message>
    <message>
      <source>The output {layer} has unsaved edits. Choose another output.</source>
      <translation>La sortie {layer} a des modifications non enregistrées. Choisissez une autre sortie.</translation>
    </message>
    <message>
      <source>The output {path} is the input. Choose another name.</source>
      <translation>La sortie {path} est l'entrée. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>The packages could not be installed: {error}</source>
      <translation>Les paquets n'ont pas pu être installés : {error}</translation>
    </message>
    <message>
      <source>The panel is not on a usable roof face. Move or delete it.</source>
      <translation>Le panneau n'est pas sur un pan de toiture utilisable. Déplacez-le ou supprimez-le.</translation>
    </message>
    <message>
      <source>The panel overlaps another. Move or delete one.</source>
      <translation>Le panneau en chevauche un autre. Déplacez ou supprimez l'un des deux.</translation>
    </message>
    <message>
      <source>The panel reaches into the setback, or into an area to keep free. Move it.</source>
      <translation>Le panneau empiète sur le retrait ou sur une zone à laisser libre. Déplacez-le.</translation>
    </message>
    <message>
      <source>The panel's length and width, such as 1.722x1.134.</source>
      <translation>La longueur et la largeur du panneau, par exemple 1.722x1.134.</translation>
    </message>
    <message>
      <source>The panel's rated power.</source>
      <translation>La puissance crête du panneau.</translation>
    </message>
    <message>
      <source>The panorama lacks part of the sky, which is black in this view. For figures, assess the panorama itself.</source>
      <translation>Il manque au panorama une partie du ciel, qui est noire sur cette vue. Pour obtenir des valeurs, évaluez le panorama lui-même.</translation>
    </message>
    <message>
      <source>The panorama shows nothing above the horizon. Use a whole sphere.</source>
      <translation>Le panorama ne montre rien au-dessus de l'horizon. Utilisez une sphère complète.</translation>
    </message>
    <message>
      <source>The panorama's record of how the camera was tilted is damaged, so it is assumed to be level. Use the original, or give CAMERA_PITCH and CAMERA_ROLL.</source>
      <translation>L'inclinaison de l'appareil enregistrée dans le panorama est altérée : il est donc supposé de niveau. Utilisez l'original, ou donnez CAMERA_PITCH et CAMERA_ROLL.</translation>
    </message>
    <message>
      <source>The panorama's shape does not match its metadata, so it was cropped or stretched after stitching. Use the original.</source>
      <translation>Le format du panorama ne correspond pas à ses métadonnées : il a donc été recadré ou étiré après l'assemblage. Utilisez l'original.</translation>
    </message>
    <message>
      <source>The photo could not be processed ({cause}). Save it again as a JPEG, or report this.</source>
      <translation>La photo n'a pas pu être traitée ({cause}). Réenregistrez-la en JPEG, ou signalez ce problème.</translation>
    </message>
    <message>
      <source>The photo could not be used.</source>
      <translation>La photo n'a pas pu être utilisée.</translation>
    </message>
    <message>
      <source>The photo does not say whether its compass reading is from true or magnetic north. True north is assumed.</source>
      <translation>La photo ne dit pas si le cap de sa boussole se rapporte au nord géographique ou magnétique. Le nord géographique est supposé.</translation>
    </message>
    <message>
      <source>The photo has another shape than the lens file's {width_px} × {height_px} pixels. Use uncropped photos, taken in the same camera mode as the calibration's.</source>
      <translation>La photo n'a pas les proportions des {width_px} × {height_px} pixels du fichier d'objectif. Utilisez des photos non recadrées, prises dans le même mode que celles de l'étalonnage.</translation>
    </message>
    <message>
      <source>The photo has no position, since the GPS track does not cover its time. Check TIMEZONE.</source>
      <translation>La photo n'a pas de position, car la trace GPS ne couvre pas son heure. Vérifiez TIMEZONE.</translation>
    </message>
    <message>
      <source>The photo has no position. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>La photo n'a pas de position. Donnez-la avec POSITIONS, ou placez le point et recalculez.</translation>
    </message>
    <message>
      <source>The photo has no time. Type it into the point's field “Taken”.</source>
      <translation>La photo n'a pas d'heure. Saisissez-la dans le champ « Prise de vue » du point.</translation>
    </message>
    <message>
      <source>The photo is from the leafless season, and sky shows through the trees. If they are bare, summer's light is overstated. Put them in leaf with Obstacles and what-if.</source>
      <translation>La photo date de la saison sans feuilles, et les arbres laissent voir le ciel. S'ils sont nus, l'irradiation d'été est surestimée. Mettez-les en feuilles avec « Obstacles et scénarios ».</translation>
    </message>
    <message>
      <source>The photo is from the leafless season, so trees that sky shows through count as in leaf in {months}. If they are as thin as this all year, assess again with KEEP_BARE.</source>
      <translation>La photo date de la saison sans feuilles : les arbres qui laissent voir le ciel sont donc considérés en feuilles pour la période {months}. S'ils sont aussi clairsemés toute l'année, refaites l'évaluation avec KEEP_BARE.</translation>
    </message>
    <message>
      <source>The photo is nearly black. Take the cap off the lens, and take it again by daylight.</source>
      <translation>La photo est presque noire. Retirez le bouchon de l'objectif, et reprenez-la de jour.</translation>
    </message>
    <message>
      <source>The photo is turned by 90° from the calibration's photos, and nothing in it shows which way. Use the camera's original file, or turn the photo back.</source>
      <translation>La photo est tournée de 90° par rapport à celles de l'étalonnage, et rien n'y indique dans quel sens. Utilisez le fichier d'origine de l'appareil, ou remettez la photo dans son sens initial.</translation>
    </message>
    <message>
      <source>The photo was cropped or turned after it was assessed.</source>
      <translation>La photo a été recadrée ou tournée après son évaluation.</translation>
    </message>
    <message>
      <source>The photo was taken {distance_km:.0f} km from the position that was given. Check it.</source>
      <translation>La photo a été prise à {distance_km:.0f} km de la position indiquée. Vérifiez celle-ci.</translation>
    </message>
    <message>
      <source>The photo's circle is {share:.0%} as wide as in the calibration. If the zoom has changed, the angles are wrong by as much. Calibrate the lens again.</source>
      <translation>Le cercle de la photo fait {share:.0%} de sa largeur à l'étalonnage. Si le zoom a changé, les angles sont faussés d'autant. Étalonnez à nouveau l'objectif.</translation>
    </message>
    <message>
      <source>The photo's circle is {share:.0%} as wide as in the calibration. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>Le cercle de la photo fait {share:.0%} de sa largeur à l'étalonnage. Utilisez le fichier d'objectif de l'appareil et de l'objectif qui l'ont prise, ou étalonnez-les.</translation>
    </message>
    <message>
      <source>The photo's circle lies well off the centre that the lens file gives, so SkyShade assumes that the lens has moved. If it has not, check that the lens file is this camera's.</source>
      <translation>Le cercle de la photo est nettement décalé du centre qu'indique le fichier d'objectif : SkyShade suppose donc que l'objectif a bougé. Si ce n'est pas le cas, vérifiez que le fichier d'objectif est bien celui de cet appareil.</translation>
    </message>
    <message>
      <source>The photo's circle lies {share:.0%} of its radius from where the lens file expects it. Use the lens file of the camera and lens that took it, or calibrate them.</source>
      <translation>Le cercle de la photo est décalé de {share:.0%} de son rayon par rapport à ce que prévoit le fichier d'objectif. Utilisez le fichier d'objectif de l'appareil et de l'objectif qui l'ont prise, ou étalonnez-les.</translation>
    </message>
    <message>
      <source>The photo's compass reading is exactly 0, which cameras write when they have none.</source>
      <translation>Le cap de la boussole de la photo vaut exactement 0, ce qu'écrivent les appareils quand ils n'en ont pas.</translation>
    </message>
    <message>
      <source>The photo's compass reading of {heading_deg:g}° is impossible.</source>
      <translation>Le cap de la boussole de la photo, {heading_deg:g}°, est impossible.</translation>
    </message>
    <message>
      <source>The photo's direction is unknown, so its shade cannot be worked out.</source>
      <translation>La direction de la photo est inconnue : son ombrage ne peut donc pas être calculé.</translation>
    </message>
    <message>
      <source>The photo's place on the GPS track is right only if the camera's clock was on local time. Give TIMEZONE to be sure.</source>
      <translation>La position de la photo sur la trace GPS n'est juste que si l'horloge de l'appareil était à l'heure locale. Donnez TIMEZONE pour vous en assurer.</translation>
    </message>
    <message>
      <source>The photo's position is 0, 0: location was off. Give it with POSITIONS, or place the point and recalculate.</source>
      <translation>La position de la photo est 0, 0 : la localisation était désactivée. Donnez la position avec POSITIONS, ou placez le point et recalculez.</translation>
    </message>
    <message>
      <source>The photo's position is unknown, so its shade cannot be worked out.</source>
      <translation>La position de la photo est inconnue : son ombrage ne peut donc pas être calculé.</translation>
    </message>
    <message>
      <source>The photo's skyline does not fit the surface model clearly enough to show north.</source>
      <translation>La ligne d'horizon de la photo ne correspond pas assez nettement au modèle de surface pour indiquer le nord.</translation>
    </message>
    <message>
      <source>The photos lower the surface model over {cut:.0f} m² and raise it over {raised:.0f} m². Its file is not changed.</source>
      <translation>Les photos abaissent le modèle de surface sur {cut:.0f} m² et le relèvent sur {raised:.0f} m². Son fichier n'est pas modifié.</translation>
    </message>
    <message>
      <source>The photos of roof face {face} lie in a line, so the range widens away from that line. Add a photo near the far edge.</source>
      <translation>Les photos du pan de toiture {face} sont alignées : la fourchette s'élargit donc quand on s'éloigne de cette ligne. Ajoutez une photo près du bord le plus éloigné.</translation>
    </message>
    <message>
      <source>The photos of roof face {face} show open sky where the roof itself should rise. Check which way the face looks, the photos' north and positions, and the height of the camera.</source>
      <translation>Les photos du pan de toiture {face} montrent un ciel dégagé là où le toit lui-même devrait s'élever. Vérifiez l'orientation du pan, le nord et les positions des photos, ainsi que la hauteur de l'appareil.</translation>
    </message>
    <message>
      <source>The picture has no compass reading.</source>
      <translation>L'image n'a pas de cap de boussole.</translation>
    </message>
    <message>
      <source>The picture is no longer served (HTTP {status}). Try other dates.</source>
      <translation>L'image n'est plus disponible (HTTP {status}). Essayez d'autres dates.</translation>
    </message>
    <message>
      <source>The picture is not a whole panorama that can be read. Try other dates.</source>
      <translation>L'image n'est pas un panorama complet et lisible. Essayez d'autres dates.</translation>
    </message>
    <message>
      <source>The picture shows no daylit sky. Try other dates.</source>
      <translation>L'image ne montre pas de ciel de jour. Essayez d'autres dates.</translation>
    </message>
    <message>
      <source>The point belongs to no roof face, so it was not exported. Drag it onto its roof face.</source>
      <translation>Le point n'appartient à aucun pan de toiture : il n'a donc pas été exporté. Faites-le glisser sur son pan.</translation>
    </message>
    <message>
      <source>The point has neither a position nor an array id.</source>
      <translation>Le point n'a ni position ni identifiant de champ PV.</translation>
    </message>
    <message>
      <source>The point has no id.</source>
      <translation>Le point n'a pas d'identifiant.</translation>
    </message>
    <message>
      <source>The point has no position. Place it and recalculate.</source>
      <translation>Le point n'a pas de position. Placez-le et recalculez.</translation>
    </message>
    <message>
      <source>The point has no stored sky. Assess its photo again.</source>
      <translation>Le point n'a pas de ciel enregistré. Évaluez à nouveau sa photo.</translation>
    </message>
    <message>
      <source>The point is no longer in the layer, or a filter hides it.</source>
      <translation>Le point n'est plus dans la couche, ou un filtre le masque.</translation>
    </message>
    <message>
      <source>The point is not on a roof face.</source>
      <translation>Le point n'est pas sur un pan de toiture.</translation>
    </message>
    <message>
      <source>The point is not on any roof face, so it keeps its own tilt and azimuth. Drag it to where the photo was taken.</source>
      <translation>Le point n'est sur aucun pan de toiture : il garde donc son inclinaison et son azimut. Faites-le glisser là où la photo a été prise.</translation>
    </message>
    <message>
      <source>The point is under a tree, so its figures are rough.</source>
      <translation>Le point est sous un arbre : ses valeurs sont donc approximatives.</translation>
    </message>
    <message>
      <source>The point keeps the figures that it had.</source>
      <translation>Le point garde ses valeurs précédentes.</translation>
    </message>
    <message>
      <source>The point lies {distance_m:.1f} m outside roof face {face}, and takes its tilt and azimuth. Drag the point to where the photo was taken.</source>
      <translation>Le point est à {distance_m:.1f} m en dehors du pan de toiture {face}, dont il prend l'inclinaison et l'azimut. Faites-le glisser là où la photo a été prise.</translation>
    </message>
    <message>
      <source>The point's stored sky is damaged. Assess the photo again.</source>
      <translation>Le ciel enregistré du point est endommagé. Évaluez à nouveau la photo.</translation>
    </message>
    <message>
      <source>The point's stored sky is from a later SkyShade. Upgrade SkyShade to read it.</source>
      <translation>Le ciel enregistré du point provient d'une version plus récente de SkyShade. Mettez SkyShade à jour pour le lire.</translation>
    </message>
    <message>
      <source>The points have an id, so choose the arrays' matching field as ARRAY_ID.</source>
      <translation>Les points ont un identifiant : choisissez donc l'attribut correspondant des champs PV comme ARRAY_ID.</translation>
    </message>
    <message>
      <source>The points have no figures. Assess them first.</source>
      <translation>Les points n'ont pas de valeurs. Évaluez-les d'abord.</translation>
    </message>
    <message>
      <source>The points keep their attributes, and their position unless a surface model shows a better one. If one of your fields has the name of a result, it gets the suffix _in.</source>
      <translation>Les points gardent leurs attributs, ainsi que leur position, sauf si un modèle de surface en indique une meilleure. Si un de vos champs porte le nom d'un résultat, il reçoit le suffixe _in.</translation>
    </message>
    <message>
      <source>The points keep their earlier weather.</source>
      <translation>Les points gardent leur météo précédente.</translation>
    </message>
    <message>
      <source>The points of photos that were taken on the roof faces. Each must lie where its photo was taken.</source>
      <translation>Les points des photos prises sur les pans de toiture. Chacun doit se trouver là où sa photo a été prise.</translation>
    </message>
    <message>
      <source>The position may be {error_m:.0f} m out. Check it on the map.</source>
      <translation>La position peut être fausse de {error_m:.0f} m. Vérifiez-la sur la carte.</translation>
    </message>
    <message>
      <source>The program that the files are for.</source>
      <translation>Le logiciel auquel les fichiers sont destinés.</translation>
    </message>
    <message>
      <source>The projection of the views.</source>
      <translation>La projection des vues.</translation>
    </message>
    <message>
      <source>The rated power of the panels, in kilowatts.</source>
      <translation>La puissance crête des panneaux, en kilowatts.</translation>
    </message>
    <message>
      <source>The result can be given as the roof faces of Roof map, Panel layout and the other tools. Use a model with cells of 0.5 m or less if there is one.</source>
      <translation>Le résultat peut servir de pans de toiture dans « Carte de toiture », « Calepinage » et les autres outils. Utilisez si possible un modèle à cellules de 0,5 m ou moins.</translation>
    </message>
    <message>
      <source>The result for this point was lost. Run the job again.</source>
      <translation>Le résultat de ce point a été perdu. Relancez le traitement.</translation>
    </message>
    <message>
      <source>The result is the shade in the street, not on the roof. Each point is placed where the camera stood, about 2 m above the road, and shows the day of the picture. It keeps the input's attributes, and gets the distance moved and the picture's credits. A point with no panorama nearby gets a note that says so.</source>
      <translation>Le résultat est l'ombrage de la rue, pas celui du toit. Chaque point est placé là où était l'appareil, à environ 2 m au-dessus de la chaussée, et reflète le jour de la prise de vue. Il conserve les attributs de l'entrée, et reçoit la distance de déplacement et les crédits de l'image. Un point sans panorama à proximité reçoit une note qui le signale.</translation>
    </message>
    <message>
      <source>The roof faces lie over {widest_km:g} km apart. Map one site at a time.</source>
      <translation>Les pans de toiture sont distants de plus de {widest_km:g} km. Cartographiez un seul site à la fois.</translation>
    </message>
    <message>
      <source>The run's progress cannot be kept in {path} ({cause}). Make room or delete that file, or set SKYSHADE_CACHE.</source>
      <translation>L'avancement du traitement ne peut pas être conservé dans {path} ({cause}). Libérez de la place, supprimez ce fichier ou définissez SKYSHADE_CACHE.</translation>
    </message>
    <message>
      <source>The service sent a blank placeholder, not a picture. Try other dates.</source>
      <translation>Le service a envoyé une image de remplacement vide, et non une photo. Essayez d'autres dates.</translation>
    </message>
    <message>
      <source>The service's picture is damaged. Try other dates.</source>
      <translation>L'image du service est endommagée. Essayez d'autres dates.</translation>
    </message>
    <message>
      <source>The shade changes along a line, so INPUT must be points. Make them first, with Points along geometry.</source>
      <translation>L'ombrage varie le long d'une ligne, INPUT doit donc contenir des points. Créez-les d'abord avec « Points le long d'une géométrie ».</translation>
    </message>
    <message>
      <source>The shade comes from assessed points or from a surface model. Rows run along the eave, inside the setback and around the areas to keep free. The sunniest places are filled first, in blocks. For racks on a flat roof or the ground, give their tilt. The shade of one row on the next is counted.</source>
      <translation>L'ombrage provient de points évalués ou d'un modèle de surface. Les rangées suivent l'égout du toit, respectent le retrait et contournent les zones à laisser libres. Les emplacements les plus ensoleillés sont remplis en premier, par blocs. Pour des châssis sur un toit plat ou au sol, donnez leur inclinaison. L'ombre d'une rangée sur la suivante est prise en compte.</translation>
    </message>
    <message>
      <source>The shade was recorded at these spots. The last page explains the terms.</source>
      <translation>L'ombrage a été relevé à ces emplacements. La dernière page explique les termes.</translation>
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
      <source>The share of light that the ground reflects. If empty, each point keeps its own.</source>
      <translation>La part de la lumière que le sol réfléchit. Si vide, chaque point garde sa valeur.</translation>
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
      <source>The share of the sky that is open, as a level surface sees it.</source>
      <translation>La part dégagée du ciel, telle que la voit une surface horizontale.</translation>
    </message>
    <message>
      <source>The share of the stored energy that reaches the load.</source>
      <translation>La part de l'énergie stockée qui parvient aux appareils.</translation>
    </message>
    <message>
      <source>The share of the sunlight on a panel that is not lost to shade.</source>
      <translation>La part de l'ensoleillement d'un panneau que l'ombrage ne fait pas perdre.</translation>
    </message>
    <message>
      <source>The size of the pages.</source>
      <translation>Le format des pages.</translation>
    </message>
    <message>
      <source>The sky as photographed from this face, and the solar access there</source>
      <translation>Le ciel photographié depuis ce pan, et l'accès solaire à cet endroit</translation>
    </message>
    <message>
      <source>The sky at this spot</source>
      <translation>Le ciel à cet endroit</translation>
    </message>
    <message>
      <source>The sky is too dark to tell from obstacles: it looks like night. Take it again by daylight.</source>
      <translation>Le ciel est trop sombre pour être distingué des obstacles : il semble faire nuit. Reprenez la photo de jour.</translation>
    </message>
    <message>
      <source>The sky outline is shown without its photo.</source>
      <translation>Le contour du ciel est affiché sans sa photo.</translation>
    </message>
    <message>
      <source>The skyline, and the obstacles that take the most light</source>
      <translation>La ligne d'horizon et les obstacles les plus pénalisants</translation>
    </message>
    <message>
      <source>The slope of the roof or the panel: 0° is flat, and 90° is upright.</source>
      <translation>La pente du toit ou du panneau : 0° à plat, 90° à la verticale.</translation>
    </message>
    <message>
      <source>The space between neighbouring panels, for the clamps.</source>
      <translation>L'espace entre deux panneaux voisins, pour les brides.</translation>
    </message>
    <message>
      <source>The spot is in or under a tree, so its figures are rough. Take a photo there.</source>
      <translation>L'endroit est dans un arbre ou sous un arbre : ses valeurs sont donc approximatives. Prenez-y une photo.</translation>
    </message>
    <message>
      <source>The sun contradicts the compass readings of this camera's pictures.</source>
      <translation>Le soleil contredit les caps de boussole des images de cet appareil.</translation>
    </message>
    <message>
      <source>The sun in this camera's photos does not fit their times and positions, so it was not used to find north. Check the positions and the camera's date.</source>
      <translation>Le soleil des photos de cet appareil ne correspond pas à leurs heures et positions ; il n'a donc pas servi à trouver le nord. Vérifiez les positions et la date de l'appareil.</translation>
    </message>
    <message>
      <source>The sun shows that the camera's clock was {hours:g} h out. The time was corrected.</source>
      <translation>Le soleil montre que l'horloge de l'appareil était décalée de {hours:g} h. L'heure a été corrigée.</translation>
    </message>
    <message>
      <source>The sun shows that this camera's photos are mirrored. SkyShade has allowed for that.</source>
      <translation>Le soleil montre que les photos de cet appareil sont en miroir. SkyShade en a tenu compte.</translation>
    </message>
    <message>
      <source>The sun stands too high to show north.</source>
      <translation>Le soleil est trop haut pour indiquer le nord.</translation>
    </message>
    <message>
      <source>The sun suggests that this camera's photos are mirrored. Check that any writing in them reads the right way round. If it does not, turn on MIRROR.</source>
      <translation>Le soleil laisse penser que les photos de cet appareil sont en miroir. Vérifiez que les inscriptions qui y figurent se lisent à l'endroit. Sinon, activez MIRROR.</translation>
    </message>
    <message>
      <source>The sunlight could not be worked out for this point.</source>
      <translation>L'ensoleillement n'a pas pu être calculé pour ce point.</translation>
    </message>
    <message>
      <source>The surface model ends nearby, so shade may be missing.</source>
      <translation>Le modèle de surface s'arrête à proximité : des ombres peuvent donc manquer.</translation>
    </message>
    <message>
      <source>The surface model ends or has a gap near roof face {face}. Only the low end of the range allows for what may stand there. Give a wider model.</source>
      <translation>Le modèle de surface s'arrête ou présente une lacune près du pan de toiture {face}. Seule la borne basse de la fourchette tient compte de ce qui peut s'y trouver. Donnez un modèle plus étendu.</translation>
    </message>
    <message>
      <source>The surface model ends or has a gap nearby. Buildings or trees there could take {share:.0%} of the light, which only the low end of the range allows for. Give a wider model.</source>
      <translation>Le modèle de surface s'arrête ou présente une lacune à proximité. Des bâtiments ou des arbres pourraient y retirer {share:.0%} de l'irradiation, ce dont seule la borne basse de la fourchette tient compte. Donnez un modèle plus étendu.</translation>
    </message>
    <message>
      <source>The surface model has no height here. Move the point, or give a model that covers it.</source>
      <translation>Le modèle de surface n'a pas de hauteur ici. Déplacez le point, ou donnez un modèle qui le couvre.</translation>
    </message>
    <message>
      <source>The surface model has no heights here. Give a model that covers it.</source>
      <translation>Le modèle de surface n'a pas de hauteurs ici. Donnez un modèle qui couvre cet endroit.</translation>
    </message>
    <message>
      <source>The surface model has no heights on roof face {face}. Give a model that covers it.</source>
      <translation>Le modèle de surface n'a pas de hauteurs sur le pan de toiture {face}. Donnez un modèle qui le couvre.</translation>
    </message>
    <message>
      <source>The surface model holds no heights, or very few. Check its no-data value, or crop it.</source>
      <translation>Le modèle de surface ne contient pas de hauteurs, ou très peu. Vérifiez sa valeur NoData, ou découpez-le.</translation>
    </message>
    <message>
      <source>The surface model is rough here, so the point seems to stand on top of a tree. If you meant the roof or the ground beneath, it gets less light than this. Move it, or take a photo.</source>
      <translation>Le modèle de surface est irrégulier ici : le point semble donc être à la cime d'un arbre. Si vous visiez le toit ou le sol en dessous, celui-ci reçoit moins de lumière qu'indiqué. Déplacez le point, ou prenez une photo.</translation>
    </message>
    <message>
      <source>The surface model is too coarse to show a roof's details.</source>
      <translation>Le modèle de surface est trop grossier pour montrer les détails d'un toit.</translation>
    </message>
    <message>
      <source>The surface model names no CRS, so it is taken as {name}.</source>
      <translation>Le modèle de surface n'indique pas de SCR : il est donc supposé en {name}.</translation>
    </message>
    <message>
      <source>The surface model seems to be bare ground, so buildings and trees cast no shade. Give a surface model (DSM), not a terrain model (DTM).</source>
      <translation>Le modèle de surface semble représenter le sol nu : les bâtiments et les arbres ne font donc pas d'ombre. Donnez un modèle de surface (MNS), et non un modèle de terrain (MNT).</translation>
    </message>
    <message>
      <source>The surface model seems to lack buildings and trees.</source>
      <translation>Le modèle de surface semble dépourvu de bâtiments et d'arbres.</translation>
    </message>
    <message>
      <source>The surface model shows no roof face here. The building may be newer than the model, very small, or under trees. Draw its roof faces by hand.</source>
      <translation>Le modèle de surface ne montre aucun pan de toiture ici. Le bâtiment est peut-être plus récent que le modèle, très petit ou sous des arbres. Dessinez ses pans à la main.</translation>
    </message>
    <message>
      <source>The surface model suggests that the photo was taken {distance_m:.0f} m from this point, at a bearing of {bearing_deg:.0f}°. Check the position that was given.</source>
      <translation>Le modèle de surface laisse penser que la photo a été prise à {distance_m:.0f} m de ce point, dans la direction {bearing_deg:.0f}°. Vérifiez la position indiquée.</translation>
    </message>
    <message>
      <source>The surface model's cells are {cell_m:.1f} m wide, which is too coarse for roofs. Use cells of 1 m or less, or take a photo.</source>
      <translation>Les cellules du modèle de surface font {cell_m:.1f} m de large, ce qui est trop grossier pour des toits. Utilisez des cellules de 1 m ou moins, ou prenez une photo.</translation>
    </message>
    <message>
      <source>The surface model's heights are doubtful.</source>
      <translation>Les hauteurs du modèle de surface sont douteuses.</translation>
    </message>
    <message>
      <source>The survey had {count} points, and {added} were added. Photos that were left out because you deleted their points: {deleted}.</source>
      <translation>Points déjà dans le relevé : {count} ; ajoutés : {added}. Photos omises parce que vous avez supprimé leurs points : {deleted}.</translation>
    </message>
    <message>
      <source>The survey has no layer “{layer}”.</source>
      <translation>Le relevé n'a pas de couche « {layer} ».</translation>
    </message>
    <message>
      <source>The system has {panels} panels and {kwp:.2f} kWp.</source>
      <translation>L'installation compte {panels} panneaux, pour {kwp:.2f} kWc.</translation>
    </message>
    <message>
      <source>The tiles of SURFACE lie too far apart. Give those of one region.</source>
      <translation>Les dalles de SURFACE sont trop éloignées les unes des autres. Donnez celles d'une seule région.</translation>
    </message>
    <message>
      <source>The tilt and azimuth of roof face {face} cannot be read. {problem}</source>
      <translation>L'inclinaison et l'azimut du pan de toiture {face} sont illisibles. {problem}</translation>
    </message>
    <message>
      <source>The tilt and azimuth that get most light in this shade</source>
      <translation>L'inclinaison et l'azimut qui reçoivent le plus d'irradiation sous cet ombrage</translation>
    </message>
    <message>
      <source>The tilt, the azimuth and the direction of the photo's top edge may be names of fields or, in QGIS, expressions. A layer from SkyShade's own project for QField and Mergin Maps needs none of them.</source>
      <translation>L'inclinaison, l'azimut et la direction du bord supérieur de la photo peuvent être des noms de champs ou, dans QGIS, des expressions. Une couche issue du projet de SkyShade pour QField et Mergin Maps n'en demande aucun.</translation>
    </message>
    <message>
      <source>The time zone of the hourly figures, such as Asia/Tokyo or +05:30. Daylight saving is never applied. If empty, each point uses its local time zone.</source>
      <translation>Le fuseau des valeurs horaires, comme Asia/Tokyo ou +05:30. L'heure d'été n'est jamais appliquée. Si vide, chaque point utilise son fuseau horaire local.</translation>
    </message>
    <message>
      <source>The time zone that the camera's clock was set to, if the photos do not say. Write it like Europe/Paris or +05:30.</source>
      <translation>Le fuseau horaire sur lequel l'horloge de l'appareil était réglée, si les photos ne l'indiquent pas. Écrivez-le sous la forme Europe/Paris ou +05:30.</translation>
    </message>
    <message>
      <source>The times in {name} did not fit the sun, so they were moved by {minutes:+d} minutes.</source>
      <translation>Les heures de {name} ne concordaient pas avec le soleil : elles ont donc été décalées de {minutes:+d} minutes.</translation>
    </message>
    <message>
      <source>The trees were bare. In leaf they will shade more.</source>
      <translation>Les arbres étaient nus. En feuilles, ils feront plus d'ombre.</translation>
    </message>
    <message>
      <source>The trees were bare. The summer's figures allow for leaves.</source>
      <translation>Les arbres étaient nus. Les valeurs d'été tiennent compte du feuillage.</translation>
    </message>
    <message>
      <source>The true figure should lie in this range nine times in ten. It allows for errors in measuring the shade, but not for the weather, which differs from year to year.</source>
      <translation>La valeur réelle devrait se situer dans cette fourchette neuf fois sur dix. Celle-ci tient compte des erreurs de mesure de l'ombrage, mais pas de la météo, qui varie d'une année à l'autre.</translation>
    </message>
    <message>
      <source>The verdict is too close to call: the true value lies between {lo:.1%} and {hi:.1%}. Check north and level in the Inspector, or take the photos again with a levelled camera.</source>
      <translation>Le résultat est trop serré pour trancher : la valeur réelle se situe entre {lo:.1%} et {hi:.1%}. Vérifiez le nord et le niveau dans l'Inspecteur, ou reprenez les photos avec un appareil de niveau.</translation>
    </message>
    <message>
      <source>The view straight up from this spot, worked out from your photos. Obstacles are purple. The yellow lines are the sun's path in each month.</source>
      <translation>La vue à la verticale depuis cet endroit, calculée d'après vos photos. Les obstacles sont en violet. Les lignes jaunes sont les trajectoires du soleil pour chaque mois.</translation>
    </message>
    <message>
      <source>The view straight up. Obstacles are tinted purple.</source>
      <translation>La vue à la verticale. Les obstacles sont teintés en violet.</translation>
    </message>
    <message>
      <source>The weather data is from a place over 100 km away.</source>
      <translation>Les données météo proviennent d'un lieu situé à plus de 100 km.</translation>
    </message>
    <message>
      <source>The weather file {name}.</source>
      <translation>Le fichier météo {name}.</translation>
    </message>
    <message>
      <source>The weather is a cloudless year, so the figures in kWh stay empty.</source>
      <translation>La météo est une année sans nuages : les valeurs en kWh restent donc vides.</translation>
    </message>
    <message>
      <source>The weather is a cloudless year.</source>
      <translation>La météo est une année sans nuages.</translation>
    </message>
    <message>
      <source>The what-if was not applied to this point.</source>
      <translation>Le scénario n'a pas été appliqué à ce point.</translation>
    </message>
    <message>
      <source>The yellow lines are the paths of the sun.</source>
      <translation>Les lignes jaunes sont les trajectoires du soleil.</translation>
    </message>
    <message>
      <source>The yield is for panels with optimisers or micro-inverters. With a plain string inverter, expect about {kwh} kWh.</source>
      <translation>Le productible vaut pour des panneaux avec optimiseurs ou micro-onduleurs. Avec un simple onduleur de chaîne, comptez environ {kwh} kWh.</translation>
    </message>
    <message>
      <source>There is no horizon file in {source}. Choose a .csv, .txt, .hor or .json file, or a folder of them.</source>
      <translation>Il n'y a aucun fichier d'horizon dans {source}. Choisissez un fichier .csv, .txt, .hor ou .json, ou un dossier qui en contient.</translation>
    </message>
    <message>
      <source>There is no lens file at {path}. Check the path.</source>
      <translation>Il n'y a pas de fichier d'objectif à l'emplacement {path}. Vérifiez le chemin.</translation>
    </message>
    <message>
      <source>There is no photo in {source}. Choose a folder of JPEG, PNG, TIFF, WebP, JPEG 2000 or HEIC files.</source>
      <translation>Il n'y a aucune photo dans {source}. Choisissez un dossier de fichiers JPEG, PNG, TIFF, WebP, JPEG 2000 ou HEIC.</translation>
    </message>
    <message>
      <source>There is no raster or point cloud at {path}. Check the name.</source>
      <translation>Il n'y a ni raster ni nuage de points à l'emplacement {path}. Vérifiez le nom.</translation>
    </message>
    <message>
      <source>There is no verdict until you give a tilt and an azimuth for the array or for each of its points.</source>
      <translation>Il n'y a pas de verdict tant que vous n'avez pas donné une inclinaison et un azimut pour le champ PV ou pour chacun de ses points.</translation>
    </message>
    <message>
      <source>These are the first {shown} of {count} points. Select others to see them.</source>
      <translation>Voici les {shown} premiers points sur {count}. Sélectionnez-en d'autres pour les voir.</translation>
    </message>
    <message>
      <source>These cells were typed by hand and are kept: {names}. Empty them to have them calculated again.</source>
      <translation>Ces cellules ont été saisies à la main et sont conservées : {names}. Videz-les pour qu'elles soient recalculées.</translation>
    </message>
    <message>
      <source>These columns of {file} were not used: {titles}.</source>
      <translation>Ces colonnes de {file} n'ont pas été utilisées : {titles}.</translation>
    </message>
    <message>
      <source>These figures are a what-if, not what was photographed.</source>
      <translation>Ces valeurs sont celles d'un scénario, et non de ce qui a été photographié.</translation>
    </message>
    <message>
      <source>These figures are from an earlier calculation, so there is no hourly chart.</source>
      <translation>Ces valeurs proviennent d'un calcul antérieur : il n'y a donc pas de graphique horaire.</translation>
    </message>
    <message>
      <source>These photos are too few or too alike to measure the lens: its horizon is uncertain by more than {limit_deg:g}°. Take 10 to 20 photos with the board tilted in different ways, also near the edge of the circle.</source>
      <translation>Ces photos sont trop peu nombreuses ou trop semblables pour mesurer l'objectif : l'incertitude sur son horizon dépasse {limit_deg:g}°. Prenez 10 à 20 photos du damier sous différentes inclinaisons, y compris près du bord du cercle.</translation>
    </message>
    <message>
      <source>These photos do not show the edge of the lens's circle, so its field of view was not measured. A sky photo that shows that edge gets its field of view from it.</source>
      <translation>Ces photos ne montrent pas le bord du cercle de l'objectif : son angle de champ n'a donc pas été mesuré. Pour une photo du ciel qui montre ce bord, l'angle de champ en est déduit.</translation>
    </message>
    <message>
      <source>These rows of {file} name none of the files, and were not used: {rows}.</source>
      <translation>Ces lignes de {file} ne désignent aucun des fichiers, et n'ont pas été utilisées : {rows}.</translation>
    </message>
    <message>
      <source>They are drawn on the map.</source>
      <translation>Elles sont dessinées sur la carte.</translation>
    </message>
    <message>
      <source>They go into the folders photos and masks. The photo's circle fills each square, and a panorama is turned into a view that looks up.</source>
      <translation>Ils vont dans les dossiers photos et masks. Le cercle de la photo remplit chaque carré, et un panorama est transformé en vue vers le zénith.</translation>
    </message>
    <message>
      <source>They yield {kwh} kWh a year (range: {low:.0f} to {high:.0f}).</source>
      <translation>Ils produisent {kwh} kWh par an (fourchette : de {low:.0f} à {high:.0f}).</translation>
    </message>
    <message>
      <source>This camera's other photos get the same correction of their compass. Photos nearby that have no north get it from the skyline that they share.</source>
      <translation>Les autres photos de cet appareil reçoivent la même correction de boussole. Les photos voisines qui n'ont pas de nord l'obtiennent d'après leur ligne d'horizon commune.</translation>
    </message>
    <message>
      <source>This camera's photos fit a field of view of {fov_deg:.0f}° ({projection}) far better than the one that you gave, so {fov_deg:.0f}° was used. Give it as FOV next time, or calibrate the lens.</source>
      <translation>Les photos de cet appareil correspondent bien mieux à un angle de champ de {fov_deg:.0f}° ({projection}) qu'à celui que vous avez donné : la valeur {fov_deg:.0f}° a donc été utilisée. Donnez-la comme FOV la prochaine fois, ou étalonnez l'objectif.</translation>
    </message>
    <message>
      <source>This is a small copy of {photo}, which has its own row. You can delete this one.</source>
      <translation>C'est une copie réduite de {photo}, qui a sa propre ligne. Vous pouvez supprimer celle-ci.</translation>
    </message>
    <message>
      <source>This is a what-if: the figures include changes that are not in the photos.</source>
      <translation>Ceci est un scénario : les valeurs incluent des changements qui ne sont pas sur les photos.</translation>
    </message>
    <message>
      <source>This is an unstitched dual fisheye picture. Export it as an equirectangular panorama with the camera's software.</source>
      <translation>C'est une image double fisheye non assemblée. Exportez-la en panorama équirectangulaire avec le logiciel de l'appareil.</translation>
    </message>
    <message>
      <source>This is not a 360° panorama. Only equirectangular pictures are converted.</source>
      <translation>Ce n'est pas un panorama à 360°. Seules les images équirectangulaires sont converties.</translation>
    </message>
    <message>
      <source>This layout has one panel of {kwp:.2f} kWp</source>
      <translation>Ce calepinage compte un panneau de {kwp:.2f} kWc</translation>
    </message>
    <message>
      <source>This layout has {panels} panels, {kwp:.2f} kWp in all</source>
      <translation>Ce calepinage compte {panels} panneaux, soit {kwp:.2f} kWc au total</translation>
    </message>
    <message>
      <source>This looks like an ordinary photo: it has no fisheye circle and is not a 360° panorama. If it is a fisheye photo, say where its circle is with DISK.</source>
      <translation>Cette photo semble ordinaire : elle n'a pas de cercle fisheye et n'est pas un panorama à 360°. Si c'est une photo fisheye, indiquez où est son cercle avec DISK.</translation>
    </message>
    <message>
      <source>This needs panels with kWh, and so real weather data.</source>
      <translation>Il faut pour cela des panneaux avec des kWh, et donc des données météo réelles.</translation>
    </message>
    <message>
      <source>This run needs {requests} billable requests, for {pictures} panoramas.</source>
      <translation>Ce traitement demande {requests} requêtes facturables, pour {pictures} panoramas.</translation>
    </message>
    <message>
      <source>This spot is not on a roof face.</source>
      <translation>Cet endroit n'est pas sur un pan de toiture.</translation>
    </message>
    <message>
      <source>Threshold (0 to 1)</source>
      <translation>Seuil (de 0 à 1)</translation>
    </message>
    <message>
      <source>Threshold for black and white (0 to 1)</source>
      <translation>Seuil pour le noir et blanc (de 0 à 1)</translation>
    </message>
    <message>
      <source>Tilt</source>
      <translation>Inclinaison</translation>
    </message>
    <message>
      <source>Tilt (°)</source>
      <translation>Inclinaison (°)</translation>
    </message>
    <message>
      <source>Tilt / azimuth</source>
      <translation>Inclinaison / azimut</translation>
    </message>
    <message>
      <source>Tilt and azimuth from</source>
      <translation>Origine de l'inclinaison et de l'azimut</translation>
    </message>
    <message>
      <source>Tilt and orientation factor</source>
      <translation>Facteur d'inclinaison et d'orientation</translation>
    </message>
    <message>
      <source>Tilt of racks (°)</source>
      <translation>Inclinaison des châssis (°)</translation>
    </message>
    <message>
      <source>Time zone</source>
      <translation>Fuseau horaire</translation>
    </message>
    <message>
      <source>Tints whatever SkyShade takes for an obstacle</source>
      <translation>Teinte tout ce que SkyShade prend pour un obstacle</translation>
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
      <source>To check: {count}</source>
      <translation>À vérifier : {count}</translation>
    </message>
    <message>
      <source>To check: {number} of {count}</source>
      <translation>À vérifier : {number} sur {count}</translation>
    </message>
    <message>
      <source>To clear a part of the sky, give both SECTOR_FROM and SECTOR_TO. From 0 to 360 is all round.</source>
      <translation>Pour dégager une partie du ciel, donnez à la fois SECTOR_FROM et SECTOR_TO. De 0 à 360, c'est le tour complet.</translation>
    </message>
    <message>
      <source>To elevation</source>
      <translation>Hauteur de fin</translation>
    </message>
    <message>
      <source>To get kWh, choose a weather file or go online</source>
      <translation>Pour obtenir des kWh, choisissez un fichier météo ou passez en ligne</translation>
    </message>
    <message>
      <source>To get monthly figures, set north in the Inspector, or give HEADING in Recalculate.</source>
      <translation>Pour obtenir des valeurs mensuelles, définissez le nord dans l'Inspecteur, ou donnez HEADING dans « Recalculer ».</translation>
    </message>
    <message>
      <source>To pass: {rule}. A pass is not an approval by any incentive programme.</source>
      <translation>Pour être conforme : {rule}. La conformité ne vaut pas agrément d'un programme d'aide.</translation>
    </message>
    <message>
      <source>Too small or too shaded</source>
      <translation>Trop petit ou trop ombragé</translation>
    </message>
    <message>
      <source>Top edge: {heading_deg:.0f}°</source>
      <translation>Bord supérieur : {heading_deg:.0f}°</translation>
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
      <source>Total solar resource fraction: the light that a spot gets, as a share of what an unshaded panel at the ideal angle would get. It counts direction as well as shade.</source>
      <translation>Fraction totale de la ressource solaire : l'irradiation que reçoit un endroit, rapportée à celle que recevrait un panneau sans ombrage à l'angle idéal. Elle tient compte de l'orientation comme de l'ombrage.</translation>
    </message>
    <message>
      <source>Towards the equator (east is -90), as in PVsyst</source>
      <translation>Vers l'équateur (l'est vaut -90), comme dans PVsyst</translation>
    </message>
    <message>
      <source>Trace the roof's faces on the map</source>
      <translation>Tracez les pans de la toiture sur la carte</translation>
    </message>
    <message>
      <source>Tree</source>
      <translation>Arbre</translation>
    </message>
    <message>
      <source>Tree heights (canopy model)</source>
      <translation>Hauteur des arbres (modèle de canopée)</translation>
    </message>
    <message>
      <source>Trees that sky shows through count as solid during the months in leaf.</source>
      <translation>Les arbres qui laissent voir le ciel comptent comme opaques pendant les mois en feuilles.</translation>
    </message>
    <message>
      <source>Tries another tilt and azimuth. Nothing is saved.</source>
      <translation>Essaie une autre inclinaison et un autre azimut. Rien n'est enregistré.</translation>
    </message>
    <message>
      <source>Try the sample survey…</source>
      <translation>Essayer le relevé d'exemple…</translation>
    </message>
    <message>
      <source>Trying the packages inside QGIS…</source>
      <translation>Essai des paquets dans QGIS…</translation>
    </message>
    <message>
      <source>Turning {name} into a raster. This is done only once.</source>
      <translation>Conversion de {name} en raster. Elle n'est faite qu'une fois.</translation>
    </message>
    <message>
      <source>Turns 360° panoramas into fisheye views that look straight up and keep their geotag.</source>
      <translation>Transforme des panoramas à 360° en vues fisheye tournées vers le zénith, qui gardent leur géolocalisation.</translation>
    </message>
    <message>
      <source>Turns a folder of geotagged fisheye photos or 360° panoramas into points with solar access, yield, monthly shading and sky view factor.</source>
      <translation>Transforme un dossier de photos fisheye ou de panoramas à 360° géolocalisés en points avec accès solaire, productible, ombrage mensuel et facteur de vue du ciel.</translation>
    </message>
    <message>
      <source>Turns horizon files from SunEye, PVGIS, PVsyst or PV*SOL into assessed points, which can then be used like those from photos.</source>
      <translation>Transforme des fichiers d'horizon de SunEye, PVGIS, PVsyst ou PV*SOL en points évalués, qui s'utilisent ensuite comme ceux des photos.</translation>
    </message>
    <message>
      <source>Two outputs have the same name, {path}. Give each its own.</source>
      <translation>Deux sorties portent le même nom, {path}. Donnez à chacune le sien.</translation>
    </message>
    <message>
      <source>Type the face's pitch first: degrees such as 30, or 6/12.</source>
      <translation>Saisissez d'abord la pente du pan : en degrés, comme 30, ou sous la forme 6/12.</translation>
    </message>
    <message>
      <source>Type the height in metres, such as 1.2.</source>
      <translation>Saisissez la hauteur en mètres, par exemple 1.2.</translation>
    </message>
    <message>
      <source>Type the pitch, then trace each face on an aerial photo or a base map. Click both ends of its eave (the low edge), and then its ridge.</source>
      <translation>Saisissez la pente, puis tracez chaque pan sur une photo aérienne ou un fond de carte. Cliquez sur les deux extrémités de son égout (le bord bas), puis sur son faîtage.</translation>
    </message>
    <message>
      <source>US Letter</source>
      <translation>Lettre US</translation>
    </message>
    <message>
      <source>Undecided</source>
      <translation>Indécis</translation>
    </message>
    <message>
      <source>Undecided: the survey cannot tell whether the array passes.</source>
      <translation>Indécis : le relevé ne permet pas de dire si le champ PV est conforme.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Unit of the surface model's heights</source>
      <translation>Unité des hauteurs du modèle de surface</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>Inconnu</translation>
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
      <source>Usable area</source>
      <translation>Surface utile</translation>
    </message>
    <message>
      <source>Uses the camera's own compass. If north then looks wrong, turn it by 90°.</source>
      <translation>Utilise la boussole de l'appareil. Si le nord semble alors faux, tournez-le de 90°.</translation>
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
      <source>We recommend one panel of {kwp:.2f} kWp</source>
      <translation>Nous recommandons un panneau de {kwp:.2f} kWc</translation>
    </message>
    <message>
      <source>We recommend {panels} panels, {kwp:.2f} kWp in all</source>
      <translation>Nous recommandons {panels} panneaux, soit {kwp:.2f} kWc au total</translation>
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
      <source>What if a tree were felled?</source>
      <translation>Et si un arbre était abattu ?</translation>
    </message>
    <message>
      <source>What if: bare trees are in leaf</source>
      <translation>Scénario : les arbres nus sont en feuilles</translation>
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
      <source>What if: height of the points (m)</source>
      <translation>Scénario : hauteur des points (m)</translation>
    </message>
    <message>
      <source>What if: height of the polygons (m)</source>
      <translation>Scénario : hauteur des polygones (m)</translation>
    </message>
    <message>
      <source>What if: planned buildings and trees</source>
      <translation>Scénario : bâtiments et arbres en projet</translation>
    </message>
    <message>
      <source>What if: trees and buildings to remove</source>
      <translation>Scénario : arbres et bâtiments à supprimer</translation>
    </message>
    <message>
      <source>What if: underside of the polygons (m)</source>
      <translation>Scénario : dessous des polygones (m)</translation>
    </message>
    <message>
      <source>What if: {change}.</source>
      <translation>Scénario : {change}.</translation>
    </message>
    <message>
      <source>What looks like the sun is {gap_deg:.0f}° too high for the photo's time. Check the camera's clock and FOV.</source>
      <translation>Ce qui ressemble au soleil est trop haut de {gap_deg:.0f}° pour l'heure de la photo. Vérifiez l'horloge de l'appareil et FOV.</translation>
    </message>
    <message>
      <source>What looks like the sun is {gap_deg:.0f}° too low for the photo's time. Check the camera's clock and FOV.</source>
      <translation>Ce qui ressemble au soleil est trop bas de {gap_deg:.0f}° pour l'heure de la photo. Vérifiez l'horloge de l'appareil et FOV.</translation>
    </message>
    <message>
      <source>What must reach the threshold.</source>
      <translation>Ce qui doit atteindre le seuil.</translation>
    </message>
    <message>
      <source>What the map shows.</source>
      <translation>Ce que montre la carte.</translation>
    </message>
    <message>
      <source>When a camera points up, its compass reading can be out by 90° or 180°. Set north for one photo in the Inspector, which can then correct the others.</source>
      <translation>Quand un appareil est pointé vers le haut, le cap de sa boussole peut être faux de 90° ou de 180°. Définissez le nord d'une photo dans l'Inspecteur, qui pourra ensuite corriger les autres.</translation>
    </message>
    <message>
      <source>When the light is lost</source>
      <translation>Quand l'irradiation est perdue</translation>
    </message>
    <message>
      <source>Where PVGIS has no data, NASA POWER is used. If you choose nothing, it is PVGIS, or the cloudless year when SkyShade is set to work offline.</source>
      <translation>Là où PVGIS n'a pas de données, NASA POWER est utilisé. Si vous ne choisissez rien, c'est PVGIS, ou l'année sans nuages quand SkyShade est réglé pour travailler hors ligne.</translation>
    </message>
    <message>
      <source>Where a photo would help</source>
      <translation>Où une photo serait utile</translation>
    </message>
    <message>
      <source>Where one more photo helps most</source>
      <translation>Où une photo de plus est le plus utile</translation>
    </message>
    <message>
      <source>Where that part ends, going clockwise: 350 to 10 crosses north. Give a number, or the name of a field.</source>
      <translation>Là où finit cette partie, dans le sens horaire : de 350 à 10, elle traverse le nord. Donnez un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>Where the part of the sky to be cleared starts, clockwise from true north. Give a number, or the name of a field.</source>
      <translation>Là où commence la partie du ciel à dégager, dans le sens horaire depuis le nord géographique. Donnez un nombre ou le nom d'un champ.</translation>
    </message>
    <message>
      <source>Where to look for photos that have been moved.</source>
      <translation>Où chercher les photos qui ont été déplacées.</translation>
    </message>
    <message>
      <source>Where to look for the photos, if they are not beside the project or the layer.</source>
      <translation>Où chercher les photos, si elles ne sont pas à côté du projet ou de la couche.</translation>
    </message>
    <message>
      <source>Whichever holds more</source>
      <translation>Le sens qui en loge le plus</translation>
    </message>
    <message>
      <source>Why unmatched</source>
      <translation>Raison du non-rattachement</translation>
    </message>
    <message>
      <source>Width of the range</source>
      <translation>Largeur de la fourchette</translation>
    </message>
    <message>
      <source>Width of the views (px)</source>
      <translation>Largeur des vues (px)</translation>
    </message>
    <message>
      <source>Will be created beside the photos</source>
      <translation>Sera créé à côté des photos</translation>
    </message>
    <message>
      <source>With a surface model and no roof faces, the whole model is mapped. Each cell then has its own slope, unless you give a tilt and azimuth. If you cancel a large map, run it again and it carries on.</source>
      <translation>Avec un modèle de surface et sans pans de toiture, tout le modèle est cartographié. Chaque cellule a alors sa propre pente, sauf si vous donnez une inclinaison et un azimut. Si vous annulez une grande carte, relancez-la : le calcul reprend là où il s'était arrêté.</translation>
    </message>
    <message>
      <source>With both photos and a surface model, grown or felled trees and new buildings come from the photos, and street panoramas count too. The band dsm_gap shows where the model is out of date.</source>
      <translation>Avec à la fois des photos et un modèle de surface, les arbres qui ont poussé ou ont été abattus et les bâtiments neufs viennent des photos, et les panoramas de rue comptent aussi. La bande dsm_gap montre où le modèle est périmé.</translation>
    </message>
    <message>
      <source>Without them, the system would make about {kwh} kWh a year ({low} to {high}).</source>
      <translation>Sans eux, l'installation produirait environ {kwh} kWh par an (de {low} à {high}).</translation>
    </message>
    <message>
      <source>Without this tree, these panels would make up to {gain} kWh more a year: {felled} instead of {today} kWh. The gain is less if something else stands behind the tree.</source>
      <translation>Sans cet arbre, ces panneaux produiraient jusqu'à {gain} kWh de plus par an : {felled} kWh au lieu de {today}. Le gain est moindre si autre chose se trouve derrière l'arbre.</translation>
    </message>
    <message>
      <source>Without weather data, the shade is worked out for a cloudless year, with no kWh.</source>
      <translation>Sans données météo, l'ombrage est calculé pour une année sans nuages, sans kWh.</translation>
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
      <source>Worst solar access</source>
      <translation>Pire accès solaire</translation>
    </message>
    <message>
      <source>Write the PDF for your client</source>
      <translation>Créez le PDF pour votre client</translation>
    </message>
    <message>
      <source>Write the report</source>
      <translation>Créer le rapport</translation>
    </message>
    <message>
      <source>Writes a PDF for the client: the roof map with the panels, the system's yield, a conclusion, and a page for each roof face and each point.</source>
      <translation>Crée un PDF pour le client : la carte de toiture avec les panneaux, le productible de l'installation, une conclusion, et une page par pan de toiture et par point.</translation>
    </message>
    <message>
      <source>Writes a project for QField or Mergin Maps, with a form for each photo of the sky.</source>
      <translation>Crée un projet pour QField ou Mergin Maps, avec un formulaire pour chaque photo du ciel.</translation>
    </message>
    <message>
      <source>Writes a square photo and its mask for each point that was corrected in the Inspector. Use them to train a sky detection model of your own.</source>
      <translation>Écrit une photo carrée et son masque pour chaque point corrigé dans l'Inspecteur. Utilisez-les pour entraîner votre propre modèle de détection du ciel.</translation>
    </message>
    <message>
      <source>Writes each face's shading for PVsyst, PV*SOL, HelioScope, SAM and PVGIS.</source>
      <translation>Écrit l'ombrage de chaque pan pour PVsyst, PV*SOL, HelioScope, SAM et PVGIS.</translation>
    </message>
    <message>
      <source>Writes horizon files for PVGIS, PVsyst, PV*SOL and HelioScope (as a SunEye file), shading tables for SAM, and hourly irradiance.</source>
      <translation>Écrit des fichiers d'horizon pour PVGIS, PVsyst, PV*SOL et HelioScope (en fichier SunEye), des tables d'ombrage pour SAM, et l'éclairement horaire.</translation>
    </message>
    <message>
      <source>Year</source>
      <translation>Année</translation>
    </message>
    <message>
      <source>Yield</source>
      <translation>Productible</translation>
    </message>
    <message>
      <source>Yield lost a year</source>
      <translation>Productible perdu par an</translation>
    </message>
    <message>
      <source>Yield of the building</source>
      <translation>Productible du bâtiment</translation>
    </message>
    <message>
      <source>Yield without optimisers</source>
      <translation>Productible sans optimiseurs</translation>
    </message>
    <message>
      <source>Yield, April</source>
      <translation>Productible, avril</translation>
    </message>
    <message>
      <source>Yield, August</source>
      <translation>Productible, août</translation>
    </message>
    <message>
      <source>Yield, December</source>
      <translation>Productible, décembre</translation>
    </message>
    <message>
      <source>Yield, February</source>
      <translation>Productible, février</translation>
    </message>
    <message>
      <source>Yield, January</source>
      <translation>Productible, janvier</translation>
    </message>
    <message>
      <source>Yield, July</source>
      <translation>Productible, juillet</translation>
    </message>
    <message>
      <source>Yield, June</source>
      <translation>Productible, juin</translation>
    </message>
    <message>
      <source>Yield, March</source>
      <translation>Productible, mars</translation>
    </message>
    <message>
      <source>Yield, May</source>
      <translation>Productible, mai</translation>
    </message>
    <message>
      <source>Yield, November</source>
      <translation>Productible, novembre</translation>
    </message>
    <message>
      <source>Yield, October</source>
      <translation>Productible, octobre</translation>
    </message>
    <message>
      <source>Yield, September</source>
      <translation>Productible, septembre</translation>
    </message>
    <message>
      <source>Yield, high end</source>
      <translation>Productible, borne haute</translation>
    </message>
    <message>
      <source>Yield, low end</source>
      <translation>Productible, borne basse</translation>
    </message>
    <message>
      <source>Yields need real weather: choose WEATHER or give WEATHER_FILE.</source>
      <translation>Le productible demande une météo réelle : choisissez WEATHER ou donnez WEATHER_FILE.</translation>
    </message>
    <message>
      <source>You are not allowed to read the file. Check its permissions.</source>
      <translation>Vous n'avez pas le droit de lire le fichier. Vérifiez ses droits d'accès.</translation>
    </message>
    <message>
      <source>You can also ask what if: remove a tree or building that you have drawn on the map, clear a part of the sky, put bare trees in leaf, or add planned buildings and trees. The changed points become a new layer that shows what each one gains, and the wedges then show the obstacles that are left. The input is never changed.</source>
      <translation>Vous pouvez aussi tester un scénario : supprimer un arbre ou un bâtiment que vous avez dessiné sur la carte, dégager une partie du ciel, mettre en feuilles les arbres nus, ou ajouter des bâtiments et des arbres en projet. Les points modifiés forment une nouvelle couche qui montre le gain de chacun, et les secteurs montrent alors les obstacles restants. L'entrée n'est jamais modifiée.</translation>
    </message>
    <message>
      <source>Your corrections are taken back. Click Save to keep it so, or Undo.</source>
      <translation>Vos corrections sont retirées. Cliquez sur « Enregistrer » pour confirmer, ou sur « Annuler ».</translation>
    </message>
    <message>
      <source>Your corrections at {count} of the points stay in the input, but are not in the output. To keep them, use Recalculate instead.</source>
      <translation>Vos corrections sur {count} des points restent dans l'entrée, mais ne sont pas dans la sortie. Pour les conserver, utilisez plutôt « Recalculer ».</translation>
    </message>
    <message>
      <source>Your name or company.</source>
      <translation>Votre nom ou votre entreprise.</translation>
    </message>
    <message>
      <source>Your own masks, used instead of SkyShade's sky detection. Each is a PNG that is white for sky, with the same name and subfolder as its photo.</source>
      <translation>Vos propres masques, utilisés à la place de la détection du ciel de SkyShade. Chacun est un PNG où le ciel est blanc, avec le même nom et le même sous-dossier que sa photo.</translation>
    </message>
    <message>
      <source>Your own words, under the conclusion.</source>
      <translation>Votre propre texte, sous la conclusion.</translation>
    </message>
    <message>
      <source>Zoom in past 1:{scale} for the bars</source>
      <translation>Zoomez au-delà de 1:{scale} pour voir les barres</translation>
    </message>
    <message>
      <source>a YAML file needs the Python package PyYAML, which is missing</source>
      <translation>un fichier YAML nécessite le paquet Python PyYAML, qui manque</translation>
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
      <source>azimuth and height; south is 0 and east is -90 in both hemispheres</source>
      <translation>azimut et hauteur ; le sud vaut 0 et l'est -90 dans les deux hémisphères</translation>
    </message>
    <message>
      <source>cleared from {from_deg:g}° to {to_deg:g}° down to {lower_to_deg:g}°</source>
      <translation>dégagé de {from_deg:g}° à {to_deg:g}°, jusqu'à une hauteur de {lower_to_deg:g}°</translation>
    </message>
    <message>
      <source>compass azimuths from true north; east is 90</source>
      <translation>azimuts de boussole depuis le nord géographique ; l'est vaut 90</translation>
    </message>
    <message>
      <source>corrected by hand</source>
      <translation>corrigé à la main</translation>
    </message>
    <message>
      <source>d MMMM yyyy</source>
      <translation>d MMMM yyyy</translation>
    </message>
    <message>
      <source>hatched: outside the photo</source>
      <translation>hachuré : hors de la photo</translation>
    </message>
    <message>
      <source>heights at steps of one degree, clockwise from north</source>
      <translation>hauteurs par pas d'un degré, dans le sens horaire depuis le nord</translation>
    </message>
    <message>
      <source>it has no hours</source>
      <translation>il ne contient aucune valeur horaire</translation>
    </message>
    <message>
      <source>it has {count} lines of numbers where OCamCalib writes 5</source>
      <translation>il a {count} lignes de nombres, alors qu'OCamCalib en écrit 5</translation>
    </message>
    <message>
      <source>it holds no calibration in a known format</source>
      <translation>il ne contient aucun étalonnage dans un format connu</translation>
    </message>
    <message>
      <source>it holds one of OpenCV's other camera models, not that of cv2.fisheye</source>
      <translation>il contient un autre modèle de caméra d'OpenCV que celui de cv2.fisheye</translation>
    </message>
    <message>
      <source>it is busy, HTTP {status}</source>
      <translation>le service est surchargé, HTTP {status}</translation>
    </message>
    <message>
      <source>it is over {megabytes} MB, far more than a calibration</source>
      <translation>il dépasse {megabytes} Mo, bien plus qu'un étalonnage</translation>
    </message>
    <message>
      <source>it sent something other than a list of pictures</source>
      <translation>la réponse n'était pas une liste d'images</translation>
    </message>
    <message>
      <source>it sent something other than a picture's description</source>
      <translation>la réponse n'était pas la description d'une image</translation>
    </message>
    <message>
      <source>it sent something other than a whole picture</source>
      <translation>la réponse n'était pas une image entière</translation>
    </message>
    <message>
      <source>its JSON is broken on line {line} ({cause})</source>
      <translation>son JSON est incorrect à la ligne {line} ({cause})</translation>
    </message>
    <message>
      <source>its XML is broken ({cause})</source>
      <translation>son XML est incorrect ({cause})</translation>
    </message>
    <message>
      <source>its address is not a web address</source>
      <translation>son adresse n'est pas une adresse web</translation>
    </message>
    <message>
      <source>its address is not https, so others could read the key</source>
      <translation>son adresse n'est pas en https, d'autres pourraient donc lire la clé</translation>
    </message>
    <message>
      <source>its affine terms are far from those of any camera</source>
      <translation>ses termes affines sont loin de ceux de tout appareil photo</translation>
    </message>
    <message>
      <source>its camera matrix is not of the form [fx s cx; 0 fy cy; 0 0 1]</source>
      <translation>sa matrice de caméra n'est pas de la forme [fx s cx; 0 fy cy; 0 0 1]</translation>
    </message>
    <message>
      <source>its centre lies outside its image</source>
      <translation>son centre est hors de l'image</translation>
    </message>
    <message>
      <source>its format version, {version:g}, needs a newer SkyShade</source>
      <translation>sa version de format, {version:g}, nécessite un SkyShade plus récent</translation>
    </message>
    <message>
      <source>its quota is used up</source>
      <translation>le quota est épuisé</translation>
    </message>
    <message>
      <source>its rate limit is reached</source>
      <translation>la limite de requêtes est atteinte</translation>
    </message>
    <message>
      <source>its rim has no radius</source>
      <translation>son cercle n'a pas de rayon</translation>
    </message>
    <message>
      <source>kWh need weather data</source>
      <translation>Les kWh demandent des données météo</translation>
    </message>
    <message>
      <source>kWh per kWp</source>
      <translation>kWh par kWc</translation>
    </message>
    <message>
      <source>kWh per kWp lost a year</source>
      <translation>kWh par kWc perdus par an</translation>
    </message>
    <message>
      <source>kWh/kWp</source>
      <translation>kWh/kWc</translation>
    </message>
    <message>
      <source>kWp</source>
      <translation>kWc</translation>
    </message>
    <message>
      <source>level</source>
      <translation>horizontal</translation>
    </message>
    <message>
      <source>levelling</source>
      <translation>mise à niveau</translation>
    </message>
    <message>
      <source>line {line} is not valid YAML ({cause})</source>
      <translation>la ligne {line} n'est pas du YAML valide ({cause})</translation>
    </message>
    <message>
      <source>mean TSRF</source>
      <translation>TSRF moyen</translation>
    </message>
    <message>
      <source>mean W/m2 on the plane in the hour that starts at each time, with shade and (open_) without; dc is W per kWp after reflection and heat alone</source>
      <translation>W/m2 moyens sur le panneau pendant l'heure qui commence à chaque instant, avec ombre et (open_) sans ; dc est en W par kWc, après les seules pertes par réflexion et chaleur</translation>
    </message>
    <message>
      <source>mean access</source>
      <translation>accès solaire moyen</translation>
    </message>
    <message>
      <source>no reply from {host}</source>
      <translation>pas de réponse de {host}</translation>
    </message>
    <message>
      <source>north</source>
      <translation>nord</translation>
    </message>
    <message>
      <source>north as given</source>
      <translation>nord indiqué</translation>
    </message>
    <message>
      <source>north from a photo nearby</source>
      <translation>nord d'après une photo voisine</translation>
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
      <source>north from the sun's glow</source>
      <translation>nord d'après le halo du soleil</translation>
    </message>
    <message>
      <source>north from the surface model</source>
      <translation>nord d'après le modèle de surface</translation>
    </message>
    <message>
      <source>not measured</source>
      <translation>non mesuré</translation>
    </message>
    <message>
      <source>outside the circle</source>
      <translation>hors du cercle</translation>
    </message>
    <message>
      <source>percent of beam lost, for hourly weather; azimuths across (north 0, east 90) and altitudes down. Enable this table or the other, not both</source>
      <translation>pourcentage de rayonnement direct perdu, pour une météo horaire ; azimuts en colonnes (nord 0, est 90) et hauteurs en lignes. Activez ce tableau ou l'autre, pas les deux</translation>
    </message>
    <message>
      <source>percent of beam lost; rows from January, columns from the hour that starts at midnight, UTC{offset}, which must be the zone of SAM's weather file</source>
      <translation>pourcentage de rayonnement direct perdu ; lignes à partir de janvier, colonnes à partir de l'heure qui commence à minuit, en UTC{offset}, qui doit être le fuseau du fichier météo de SAM</translation>
    </message>
    <message>
      <source>percent of sky diffuse light lost, to go with either table</source>
      <translation>pourcentage de rayonnement diffus du ciel perdu, à utiliser avec l'un ou l'autre tableau</translation>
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
      <source>planned shapes added, seen from {eye_m:g} m above the ground</source>
      <translation>formes en projet ajoutées, vues depuis {eye_m:g} m au-dessus du sol</translation>
    </message>
    <message>
      <source>shapes on the map removed</source>
      <translation>formes dessinées sur la carte supprimées</translation>
    </message>
    <message>
      <source>shapes on the map removed, seen from {eye_m:g} m above the ground</source>
      <translation>formes dessinées sur la carte supprimées, vues depuis {eye_m:g} m au-dessus du sol</translation>
    </message>
    <message>
      <source>solar access and TSRF are averages of its photos</source>
      <translation>l'accès solaire et le TSRF sont les moyennes de ses photos</translation>
    </message>
    <message>
      <source>solar access and TSRF are averages over the whole face</source>
      <translation>l'accès solaire et le TSRF sont des moyennes sur tout le pan</translation>
    </message>
    <message>
      <source>taken {date}</source>
      <translation>prise le {date}</translation>
    </message>
    <message>
      <source>the direct polynomial has {found} of its {count:g} terms</source>
      <translation>le polynôme direct a {found} de ses {count:g} termes</translation>
    </message>
    <message>
      <source>the model is neither {one} nor {other}</source>
      <translation>le modèle n'est ni {one} ni {other}</translation>
    </message>
    <message>
      <source>the polynomial does not describe a lens</source>
      <translation>le polynôme ne décrit pas un objectif</translation>
    </message>
    <message>
      <source>tilt {tilt:.0f}°, facing {azimuth:.0f}° ({direction})</source>
      <translation>inclinaison {tilt:.0f}°, orientation {azimuth:.0f}° ({direction})</translation>
    </message>
    <message>
      <source>trees in leaf ({months})</source>
      <translation>arbres en feuilles ({months})</translation>
    </message>
    <message>
      <source>worst TSRF</source>
      <translation>TSRF minimal</translation>
    </message>
    <message>
      <source>worst access</source>
      <translation>accès solaire minimal</translation>
    </message>
    <message>
      <source>year</source>
      <translation>toute l'année</translation>
    </message>
    <message>
      <source>{bill} MAX_REQUESTS is {most:.0f}, so none was made. To buy them, raise it to {requests} and a few more, since repeated requests count too.</source>
      <translation>{bill} MAX_REQUESTS vaut {most:.0f} : aucune requête n'a donc été faite. Pour les acheter, portez cette limite à un peu plus de {requests}, car les requêtes répétées comptent aussi.</translation>
    </message>
    <message>
      <source>{cause}. Give SURFACE_CRS as a code, such as EPSG:28992.</source>
      <translation>{cause}. Donnez SURFACE_CRS sous forme de code, par exemple EPSG:28992.</translation>
    </message>
    <message>
      <source>{count} of its points are missing</source>
      <translation>il manque {count} de ses points</translation>
    </message>
    <message>
      <source>{count} photos fit within {rms_px:.2f} px. The centre is at {x_px:.1f}, {y_px:.1f} and the field of view is {fov_deg:.0f}°.</source>
      <translation>{count} photos s'ajustent à {rms_px:.2f} px près. Le centre est en {x_px:.1f}, {y_px:.1f} et l'angle de champ est de {fov_deg:.0f}°.</translation>
    </message>
    <message>
      <source>{failed} of {count} photos could not be used</source>
      <translation>Photos inutilisables : {failed} sur {count}</translation>
    </message>
    <message>
      <source>{file} covers only {days} days, so their average day is used for the rest of the year. A season with a higher load may need a larger battery.</source>
      <translation>{file} ne couvre que {days} jours : leur journée moyenne est donc utilisée pour le reste de l'année. Une saison où la consommation est plus forte peut demander une plus grande batterie.</translation>
    </message>
    <message>
      <source>{file} covers too little of the horizon. Use the whole file.</source>
      <translation>{file} couvre une trop petite partie de l'horizon. Utilisez le fichier complet.</translation>
    </message>
    <message>
      <source>{file} does not show which direction is azimuth 0. Choose it with AZIMUTH_ZERO.</source>
      <translation>{file} n'indique pas la direction de l'azimut 0. Choisissez-la avec AZIMUTH_ZERO.</translation>
    </message>
    <message>
      <source>{file} gives “{title}”. Write the horizon's height as an angle above the horizontal, in degrees.</source>
      <translation>{file} donne « {title} ». Écrivez la hauteur de l'horizon comme un angle au-dessus de l'horizontale, en degrés.</translation>
    </message>
    <message>
      <source>{file} has magnetic headings, which need a position. Add each photo's position, or give headings from true north.</source>
      <translation>{file} contient des caps magnétiques, qui demandent une position. Ajoutez la position de chaque photo, ou donnez les caps depuis le nord géographique.</translation>
    </message>
    <message>
      <source>{file} has no compass headings and elevations. Use ObstructionElevations.csv.</source>
      <translation>{file} ne contient pas de caps de boussole ni de hauteurs. Utilisez ObstructionElevations.csv.</translation>
    </message>
    <message>
      <source>{file} has over {lines} lines. Is it the right file?</source>
      <translation>{file} a plus de {lines} lignes. Est-ce le bon fichier ?</translation>
    </message>
    <message>
      <source>{file} has {count} columns, and it is not clear which to use. Give two of them these titles: {titles}.</source>
      <translation>{file} a {count} colonnes, et on ne sait pas lesquelles utiliser. Donnez ces titres à deux d'entre elles : {titles}.</translation>
    </message>
    <message>
      <source>{file} holds no table of numbers. Is it the right file?</source>
      <translation>{file} ne contient pas de tableau de nombres. Est-ce le bon fichier ?</translation>
    </message>
    <message>
      <source>{file} is damaged ({cause}). Save it again.</source>
      <translation>{file} est endommagé ({cause}). Enregistrez-le à nouveau.</translation>
    </message>
    <message>
      <source>{file} is not a horizon from PVGIS. Download it again.</source>
      <translation>{file} n'est pas un horizon de PVGIS. Téléchargez-le à nouveau.</translation>
    </message>
    <message>
      <source>{file} is over {megabytes} MB. Is it the right file?</source>
      <translation>{file} dépasse {megabytes} Mo. Est-ce le bon fichier ?</translation>
    </message>
    <message>
      <source>{fov_deg}° lens assumed</source>
      <translation>angle de champ supposé de {fov_deg}°</translation>
    </message>
    <message>
      <source>{host} is down</source>
      <translation>{host} est en panne</translation>
    </message>
    <message>
      <source>{host} redirects to another host, which may not have the key</source>
      <translation>{host} redirige vers un autre serveur, qui ne doit pas recevoir la clé</translation>
    </message>
    <message>
      <source>{host} redirects without end</source>
      <translation>{host} redirige sans fin</translation>
    </message>
    <message>
      <source>{kwh} kWh a year</source>
      <translation>{kwh} kWh par an</translation>
    </message>
    <message>
      <source>{label}: a folder of tiles</source>
      <translation>{label} : un dossier de dalles</translation>
    </message>
    <message>
      <source>{layer} has no stored skies. Use assessed points that were saved as a GeoPackage: a Shapefile, CSV or GeoJSON file cannot hold them.</source>
      <translation>{layer} n'a pas de ciels enregistrés. Utilisez des points évalués enregistrés en GeoPackage : un fichier Shapefile, CSV ou GeoJSON ne peut pas contenir ces ciels.</translation>
    </message>
    <message>
      <source>{layer} holds no assessed points. Give the points that were assessed from photos, street pictures or a surface model.</source>
      <translation>{layer} ne contient aucun point évalué. Donnez les points évalués à partir de photos, d'images de rue ou d'un modèle de surface.</translation>
    </message>
    <message>
      <source>{lens_file} holds your compass offset, which would be lost. Choose another name.</source>
      <translation>{lens_file} contient votre correction de boussole, qui serait perdue. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{lens_file} is not SkyShade's lens file. Choose another name.</source>
      <translation>{lens_file} n'est pas un fichier d'objectif de SkyShade. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{name} already includes shade from hills. Yields are right, but solar access and the monthly shading leave the hills out. To include them, download the file again without the horizon.</source>
      <translation>{name} inclut déjà l'ombre du relief. Les productibles sont justes, mais l'accès solaire et l'ombrage mensuel ignorent le relief. Pour l'inclure, téléchargez à nouveau le fichier sans l'horizon.</translation>
    </message>
    <message>
      <source>{name} cannot be read as a GeoPackage ({cause}).</source>
      <translation>{name} ne peut pas être lu comme un GeoPackage ({cause}).</translation>
    </message>
    <message>
      <source>{name} could not be reached ({cause}). Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>Impossible de joindre {name} ({cause}). Recalculez quand vous serez en ligne, ou avec un fichier météo ou l'année sans nuages.</translation>
    </message>
    <message>
      <source>{name} does not say where it was measured. Use the original file.</source>
      <translation>{name} n'indique pas le lieu des mesures. Utilisez le fichier d'origine.</translation>
    </message>
    <message>
      <source>{name} gives “{title}”, which is not a load. Write the load in watts.</source>
      <translation>{name} donne « {title} », qui n'est pas une consommation. Écrivez la consommation en watts.</translation>
    </message>
    <message>
      <source>{name} has daylight while the sun is down. Check its time zone and place.</source>
      <translation>{name} indique de la lumière alors que le soleil est couché. Vérifiez son fuseau horaire et son lieu.</translation>
    </message>
    <message>
      <source>{name} has hours but no loads. Add a column of watts.</source>
      <translation>{name} contient des heures, mais pas de consommations. Ajoutez une colonne de watts.</translation>
    </message>
    <message>
      <source>{name} has no coordinate reference system. Assign it one first.</source>
      <translation>{name} n'a pas de système de coordonnées de référence. Attribuez-lui-en d'abord un.</translation>
    </message>
    <message>
      <source>{name} has no data for this place. Choose other weather and recalculate.</source>
      <translation>{name} n'a pas de données pour ce lieu. Choisissez une autre météo et recalculez.</translation>
    </message>
    <message>
      <source>{name} has no map coordinates. Choose a GeoTIFF or a similar file.</source>
      <translation>{name} n'est pas géoréférencé. Choisissez un GeoTIFF ou un fichier similaire.</translation>
    </message>
    <message>
      <source>{name} has no track with times. Export the recorded track.</source>
      <translation>{name} ne contient pas de trace horodatée. Exportez la trace enregistrée.</translation>
    </message>
    <message>
      <source>{name} has two different rows for {photo}. Keep one.</source>
      <translation>{name} a deux lignes différentes pour {photo}. N'en gardez qu'une.</translation>
    </message>
    <message>
      <source>{name} has x and y, which may be metres. If they are degrees, title them longitude and latitude. Otherwise give their CRS: for photos as POSITIONS_CRS, such as EPSG:25832, and for points by saving them as a GeoPackage.</source>
      <translation>{name} contient x et y, qui sont peut-être des mètres. Si ce sont des degrés, intitulez-les longitude et latitude. Sinon, donnez leur SCR : pour des photos, avec POSITIONS_CRS, par exemple EPSG:25832, et pour des points, en les enregistrant en GeoPackage.</translation>
    </message>
    <message>
      <source>{name} has {count} rows of numbers. Write one for each hour or quarter of an hour, of a day or of a year, or give each row its date.</source>
      <translation>{name} a {count} lignes de nombres. Écrivez-en une par heure ou par quart d'heure, sur une journée ou une année, ou datez chaque ligne.</translation>
    </message>
    <message>
      <source>{name} has {found} numbers instead of {count}</source>
      <translation>{name} a {found} nombres au lieu de {count}</translation>
    </message>
    <message>
      <source>{name} has {hours} missing hours. They were filled in from the same hours of the month's other days.</source>
      <translation>Il manque {hours} heures dans {name}. Elles ont été complétées d'après les mêmes heures des autres jours du mois.</translation>
    </message>
    <message>
      <source>{name} holds a meter's running total. Give each period's use.</source>
      <translation>{name} contient l'index cumulé d'un compteur. Donnez la consommation de chaque période.</translation>
    </message>
    <message>
      <source>{name} holds next to no light. Give the irradiance in W/m².</source>
      <translation>{name} ne contient presque pas de rayonnement. Donnez l'éclairement en W/m².</translation>
    </message>
    <message>
      <source>{name} holds something other than numbers</source>
      <translation>{name} contient autre chose que des nombres</translation>
    </message>
    <message>
      <source>{name} is a file of yours, so it was not overwritten.</source>
      <translation>{name} est un de vos fichiers : il n'a donc pas été écrasé.</translation>
    </message>
    <message>
      <source>{name} is a file of yours, so it was not overwritten. Choose another folder.</source>
      <translation>{name} est un de vos fichiers : il n'a donc pas été écrasé. Choisissez un autre dossier.</translation>
    </message>
    <message>
      <source>{name} is a fisheye photo, so the lens's field of view is needed. Give FOV: the angle across the round picture, as the lens's maker states it, such as 180. Or give LENS_FILE.</source>
      <translation>{name} est une photo fisheye : l'angle de champ de l'objectif est donc nécessaire. Donnez FOV, l'angle d'un bord à l'autre de l'image ronde, tel que l'indique le fabricant de l'objectif, par exemple 180. Ou bien donnez LENS_FILE.</translation>
    </message>
    <message>
      <source>{name} is damaged ({cause}). Export it again.</source>
      <translation>{name} est endommagé ({cause}). Exportez-le à nouveau.</translation>
    </message>
    <message>
      <source>{name} is damaged, or is not a year of weather ({cause}). Use an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file.</source>
      <translation>{name} est endommagé, ou n'est pas une année de météo ({cause}). Utilisez un fichier EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere ou PVGIS.</translation>
    </message>
    <message>
      <source>{name} is for a place {km:.0f} km away. Use nearer weather.</source>
      <translation>{name} concerne un lieu situé à {km:.0f} km. Utilisez la météo d'un lieu plus proche.</translation>
    </message>
    <message>
      <source>{name} is hotter than any place on Earth. Give temperatures in °C.</source>
      <translation>{name} indique des températures plus élevées que partout sur Terre. Donnez-les en °C.</translation>
    </message>
    <message>
      <source>{name} is missing</source>
      <translation>il manque {name}</translation>
    </message>
    <message>
      <source>{name} is not a roof map. Give the output of Roof map as MAP.</source>
      <translation>{name} n'est pas une carte de toiture. Donnez la sortie de « Carte de toiture » comme MAP.</translation>
    </message>
    <message>
      <source>{name} is not a weather file. Use an EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere or PVGIS file.</source>
      <translation>{name} n'est pas un fichier météo. Utilisez un fichier EPW, TMY2, TMY3, NSRDB, SAM, SolarAnywhere ou PVGIS.</translation>
    </message>
    <message>
      <source>{name} is not two positive numbers</source>
      <translation>{name} n'est pas formé de deux nombres positifs</translation>
    </message>
    <message>
      <source>{name} is yours or was corrected, so it was left as it is.</source>
      <translation>{name} est un de vos fichiers ou a été corrigé : il a donc été laissé tel quel.</translation>
    </message>
    <message>
      <source>{name} keeps the stored sky of its earlier run.</source>
      <translation>{name} garde le ciel enregistré de son traitement précédent.</translation>
    </message>
    <message>
      <source>{name} lacks or repeats an hour. Write each time once.</source>
      <translation>Une heure manque ou se répète dans {name}. Écrivez chaque heure une seule fois.</translation>
    </message>
    <message>
      <source>{name} lacks some hours of the day. Give whole days.</source>
      <translation>Il manque certaines heures de la journée dans {name}. Donnez des journées entières.</translation>
    </message>
    <message>
      <source>{name} lacks the temperature of {hours} hours. It was filled in from the hours before and after.</source>
      <translation>La température manque pour {hours} heures dans {name}. Elle a été complétée d'après les heures précédentes et suivantes.</translation>
    </message>
    <message>
      <source>{name} lacks the temperature, so yields assume air of {value:g} °C. Use complete weather.</source>
      <translation>La température manque dans {name} : les productibles supposent donc un air à {value:g} °C. Utilisez une météo complète.</translation>
    </message>
    <message>
      <source>{name} lacks the wind of {hours} hours. It was filled in from the hours before and after.</source>
      <translation>Le vent manque pour {hours} heures dans {name}. Il a été complété d'après les heures précédentes et suivantes.</translation>
    </message>
    <message>
      <source>{name} lacks the wind, so yields assume {value:g} m/s. Use complete weather.</source>
      <translation>Le vent manque dans {name} : les productibles supposent donc {value:g} m/s. Utilisez une météo complète.</translation>
    </message>
    <message>
      <source>{name} lacks too many hours of {month}. Use a whole year of hourly global, direct and diffuse irradiance.</source>
      <translation>Il manque trop d'heures en {month} dans {name}. Utilisez une année entière d'éclairement horaire global, direct et diffus.</translation>
    </message>
    <message>
      <source>{name} names no unit. Put W, kW, Wh or kWh into the title of its load column.</source>
      <translation>{name} n'indique pas d'unité. Mettez W, kW, Wh ou kWh dans le titre de sa colonne de consommation.</translation>
    </message>
    <message>
      <source>{name} names none of the photos. Check its photo column.</source>
      <translation>{name} ne désigne aucune des photos. Vérifiez sa colonne photo.</translation>
    </message>
    <message>
      <source>{name} needs a header such as photo, latitude, longitude, time, heading.</source>
      <translation>{name} doit avoir un en-tête comme photo, latitude, longitude, time, heading.</translation>
    </message>
    <message>
      <source>{name} needs at least one reading an hour, and only one for each time.</source>
      <translation>{name} doit avoir au moins une mesure par heure, et une seule par horodatage.</translation>
    </message>
    <message>
      <source>{name} needs your key. In QGIS choose an authentication configuration with a header called key; elsewhere set {key_variable}.</source>
      <translation>{name} demande votre clé. Dans QGIS, choisissez une configuration d'authentification avec un en-tête nommé key ; ailleurs, définissez {key_variable}.</translation>
    </message>
    <message>
      <source>{name} often has daylight after sunset, as if its clock were an hour out. Check its time zone.</source>
      <translation>{name} indique souvent de la lumière après le coucher du soleil, comme si son horloge était décalée d'une heure. Vérifiez son fuseau horaire.</translation>
    </message>
    <message>
      <source>{name} often has daylight before sunrise, as if its clock were an hour out. Check its time zone.</source>
      <translation>{name} indique souvent de la lumière avant le lever du soleil, comme si son horloge était décalée d'une heure. Vérifiez son fuseau horaire.</translation>
    </message>
    <message>
      <source>{name} refused the request (HTTP {status}). Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>{name} a refusé la requête (HTTP {status}). Recalculez quand vous serez en ligne, ou avec un fichier météo ou l'année sans nuages.</translation>
    </message>
    <message>
      <source>{name} sent something other than weather; a firewall may be in the way. Recalculate when you are online, or with a weather file or the cloudless year.</source>
      <translation>{name} a envoyé autre chose que de la météo ; un pare-feu est peut-être en cause. Recalculez quand vous serez en ligne, ou avec un fichier météo ou l'année sans nuages.</translation>
    </message>
    <message>
      <source>{name} was dropped. {cause}</source>
      <translation>La photo {name} a été écartée. {cause}</translation>
    </message>
    <message>
      <source>{name} was not found. Say where it is with WEATHER_FILE.</source>
      <translation>{name} est introuvable. Indiquez son emplacement avec WEATHER_FILE.</translation>
    </message>
    <message>
      <source>{name} would lose its figures, so it was left as it was.</source>
      <translation>{name} perdrait ses valeurs : il a donc été laissé tel quel.</translation>
    </message>
    <message>
      <source>{option} is missing. Give it.</source>
      <translation>Il manque {option}. Renseignez ce paramètre.</translation>
    </message>
    <message>
      <source>{option} is not an authentication configuration that can be opened. Choose one from the list.</source>
      <translation>{option} n'est pas une configuration d'authentification qui puisse être ouverte. Choisissez-en une dans la liste.</translation>
    </message>
    <message>
      <source>{option} is {cell}. Give 0 to {highest:g}.</source>
      <translation>{option} vaut {cell}. Donnez une valeur de 0 à {highest:g}.</translation>
    </message>
    <message>
      <source>{option} is {given:g}. Give {lowest:g} or more.</source>
      <translation>{option} vaut {given:g}. Donnez {lowest:g} ou plus.</translation>
    </message>
    <message>
      <source>{option} is {given:g}. Give {lowest:g} to {highest:.10g}.</source>
      <translation>{option} vaut {given:g}. Donnez une valeur de {lowest:g} à {highest:.10g}.</translation>
    </message>
    <message>
      <source>{option} is {given}, which is neither a number nor an expression that works here: {cause}</source>
      <translation>{option} vaut {given}, qui n'est ni un nombre ni une expression valable ici : {cause}</translation>
    </message>
    <message>
      <source>{option} is {given}. Give a number.</source>
      <translation>{option} vaut {given}. Donnez un nombre.</translation>
    </message>
    <message>
      <source>{option} is {given}. Give one of these: {choices}.</source>
      <translation>{option} vaut {given}. Donnez l'une de ces valeurs : {choices}.</translation>
    </message>
    <message>
      <source>{option} is {given}. Write it like 2022, 2022-05 or 2022-05-30.</source>
      <translation>{option} vaut {given}. Écrivez la date sous la forme 2022, 2022-05 ou 2022-05-30.</translation>
    </message>
    <message>
      <source>{option} is {given}. Write months like 6,7,8 or 11-2 or Nov-Feb.</source>
      <translation>{option} vaut {given}. Écrivez les mois sous la forme 6,7,8 ou 11-2 ou Nov-Feb.</translation>
    </message>
    <message>
      <source>{option} is {given}: give {lowest}° to {highest}°.</source>
      <translation>{option} vaut {given} : donnez de {lowest}° à {highest}°.</translation>
    </message>
    <message>
      <source>{option} is {wanted}, but the layer has no such field. It has: {names}.</source>
      <translation>{option} vaut {wanted}, mais la couche n'a pas ce champ. Ses champs sont : {names}.</translation>
    </message>
    <message>
      <source>{output} already holds a survey. Choose a new folder.</source>
      <translation>{output} contient déjà un relevé. Choisissez un nouveau dossier.</translation>
    </message>
    <message>
      <source>{package} is installed, but does not load in QGIS: {error}</source>
      <translation>{package} est installé, mais ne se charge pas dans QGIS : {error}</translation>
    </message>
    <message>
      <source>{panel_w:g} Wp at {tilt:g}° towards {azimuth:g}°, {battery_wh:.0f} Wh battery, {load_wh:.0f} Wh a day. Lowest charge {lowest:.0%}; {unmet_h:.0f} hours a year with unmet load.</source>
      <translation>{panel_w:g} Wc, inclinaison {tilt:g}°, azimut {azimuth:g}°, batterie de {battery_wh:.0f} Wh, {load_wh:.0f} Wh par jour. Charge minimale de {lowest:.0%} ; {unmet_h:.0f} heures par an de consommation non couverte.</translation>
    </message>
    <message>
      <source>{panels} on the roof face “{face}”</source>
      <translation>{panels} sur le pan de toiture « {face} »</translation>
    </message>
    <message>
      <source>{path} covers too large an area to be read at once. Cut it into tiles.</source>
      <translation>{path} couvre une zone trop vaste pour être lue en une fois. Découpez-le en dalles.</translation>
    </message>
    <message>
      <source>{path} does not name its coordinate system. Give SURFACE_CRS, such as EPSG:28992.</source>
      <translation>{path} n'indique pas son système de coordonnées. Donnez SURFACE_CRS, par exemple EPSG:28992.</translation>
    </message>
    <message>
      <source>{path} does not say where it lies. Georeference it first.</source>
      <translation>{path} n'indique pas où il se situe. Géoréférencez-le d'abord.</translation>
    </message>
    <message>
      <source>{path} has fields that this run would lose: {names}. Choose another name, or delete them first.</source>
      <translation>{path} a des champs que ce traitement ferait perdre : {names}. Choisissez un autre nom, ou supprimez-les d'abord.</translation>
    </message>
    <message>
      <source>{path} has {count} bands. Give a raster with one band of heights.</source>
      <translation>{path} a {count} bandes. Donnez un raster à une seule bande de hauteurs.</translation>
    </message>
    <message>
      <source>{path} holds corrections made by hand, at {count} of its points, which this run would lose. Choose another name, or recalculate it for new figures.</source>
      <translation>{path} contient des corrections manuelles sur {count} de ses points, que ce traitement ferait perdre. Choisissez un autre nom, ou recalculez-le pour obtenir de nouvelles valeurs.</translation>
    </message>
    <message>
      <source>{path} holds no points. Leave it out.</source>
      <translation>{path} ne contient aucun point. Omettez-le.</translation>
    </message>
    <message>
      <source>{path} holds something other than charts. Choose another name.</source>
      <translation>{path} contient autre chose que des graphiques. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{path} holds something other than results. Choose another name.</source>
      <translation>{path} contient autre chose que des résultats. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{path} is a map of sunlight that SkyShade made. Give a raster of heights.</source>
      <translation>{path} est une carte d'ensoleillement créée par SkyShade. Donnez un raster de hauteurs.</translation>
    </message>
    <message>
      <source>{path} is a survey of other photos, which this run would lose. Choose another name.</source>
      <translation>{path} est un relevé d'autres photos, que ce traitement ferait perdre. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{path} is damaged or is not part of a SkyShade model ({cause}). Choose a whole model folder, or reinstall SkyShade to restore its own.</source>
      <translation>{path} est endommagé ou ne fait pas partie d'un modèle SkyShade ({cause}). Choisissez un dossier de modèle complet, ou réinstallez SkyShade pour restaurer le sien.</translation>
    </message>
    <message>
      <source>{path} is damaged: some of its rows cannot be read. Use a backup.</source>
      <translation>{path} est endommagé : certaines de ses lignes sont illisibles. Utilisez une sauvegarde.</translation>
    </message>
    <message>
      <source>{path} is in degrees. Reproject it, or check SURFACE_CRS.</source>
      <translation>{path} est en degrés. Reprojetez-le, ou vérifiez SURFACE_CRS.</translation>
    </message>
    <message>
      <source>{path} lies off the Earth in its CRS. Assign it the right one.</source>
      <translation>Dans son SCR, {path} se trouve hors du globe. Attribuez-lui le bon SCR.</translation>
    </message>
    <message>
      <source>{path} was changed by hand since it was written, and this run would undo that. Choose another name, or delete the old result first.</source>
      <translation>{path} a été modifié à la main depuis sa création, et ce traitement annulerait ces modifications. Choisissez un autre nom, ou supprimez d'abord l'ancien résultat.</translation>
    </message>
    <message>
      <source>{photos} photos, RMS error {rms_px:.2f} px, field of view {fov_deg:.1f}°, measured to {measured_deg:.0f}° from the centre</source>
      <translation>{photos} photos, erreur RMS de {rms_px:.2f} px, angle de champ de {fov_deg:.1f}°, mesuré jusqu'à {measured_deg:.0f}° du centre</translation>
    </message>
    <message>
      <source>{photo} (edited)</source>
      <translation>{photo} (modifiée)</translation>
    </message>
    <message>
      <source>{range} TSRF</source>
      <translation>{range} de TSRF</translation>
    </message>
    <message>
      <source>{range} of the sky differs</source>
      <translation>{range} du ciel diffère</translation>
    </message>
    <message>
      <source>{range} shade in {month}</source>
      <translation>{range} d'ombrage en {month}</translation>
    </message>
    <message>
      <source>{range} sky view factor</source>
      <translation>{range} de facteur de vue du ciel</translation>
    </message>
    <message>
      <source>{range} solar access</source>
      <translation>{range} d'accès solaire</translation>
    </message>
    <message>
      <source>{service} cannot be reached ({cause}). Check the connection and run the same job again: it resumes.</source>
      <translation>Impossible de joindre {service} ({cause}). Vérifiez la connexion et relancez le même traitement : il reprendra.</translation>
    </message>
    <message>
      <source>{service} is not contacted: {cause}. Check SkyShade's settings.</source>
      <translation>{service} n'est pas contacté : {cause}. Vérifiez les réglages de SkyShade.</translation>
    </message>
    <message>
      <source>{service} refused the request (HTTP {status}). Check its address in SkyShade's settings, and any key.</source>
      <translation>{service} a refusé la requête (HTTP {status}). Vérifiez son adresse dans les réglages de SkyShade, ainsi que la clé éventuelle.</translation>
    </message>
    <message>
      <source>{service} would not search at this place. Check the point, or run the same job again later.</source>
      <translation>{service} a refusé de chercher à cet endroit. Vérifiez le point, ou relancez le même traitement plus tard.</translation>
    </message>
    <message>
      <source>{share:.0%} of roof face {face} lies under a smaller roof face, and counts as part of that one. If that is wrong, trace them again so that they do not overlap.</source>
      <translation>{share:.0%} du pan de toiture {face} se trouvent sous un pan plus petit et comptent comme une partie de celui-ci. Si c'est faux, tracez-les à nouveau sans qu'ils se chevauchent.</translation>
    </message>
    <message>
      <source>{share:.0%} of the cells have no data. They lie in a gap of the surface model, or so near its edge that what stands beyond could shade them.</source>
      <translation>{share:.0%} des cellules n'ont pas de données. Elles sont dans une lacune du modèle de surface, ou si près de son bord que ce qui se trouve au-delà pourrait les ombrager.</translation>
    </message>
    <message>
      <source>{share:.0%} of the sky is hidden or outside the photo, and counts as blocked. The fields svf_max and access_max give the figures if it is open.</source>
      <translation>{share:.0%} du ciel est caché ou hors de la photo, et compte comme masqué. Les champs svf_max et access_max donnent les valeurs s'il est dégagé.</translation>
    </message>
    <message>
      <source>{share:.0%} of the sky is outside the photos of roof face {face}, and counts as blocked. The high end of the range counts it as open.</source>
      <translation>{share:.0%} du ciel est hors des photos du pan de toiture {face}, et compte comme masqué. La borne haute de la fourchette le compte comme dégagé.</translation>
    </message>
    <message>
      <source>{source} was not found. Choose the folder that holds the photos.</source>
      <translation>{source} est introuvable. Choisissez le dossier qui contient les photos.</translation>
    </message>
    <message>
      <source>{title} has over {most_listed} arrays. Select those that you need.</source>
      <translation>{title} a plus de {most_listed} champs PV. Sélectionnez ceux dont vous avez besoin.</translation>
    </message>
    <message>
      <source>{title} has {count} points. A report takes 1 to {most_paged}, or {most_listed} with SUMMARY_ONLY. Select the points that you need.</source>
      <translation>{title} a {count} points. Un rapport en accepte de 1 à {most_paged}, ou {most_listed} avec SUMMARY_ONLY. Sélectionnez les points dont vous avez besoin.</translation>
    </message>
    <message>
      <source>{title} was not made by Panel layout. Run that first.</source>
      <translation>{title} ne provient pas de « Calepinage ». Lancez d'abord cet outil.</translation>
    </message>
    <message>
      <source>{title} was not made by Summarise by array. Run that first.</source>
      <translation>{title} ne provient pas de « Synthétiser par champ PV ». Lancez d'abord cet outil.</translation>
    </message>
    <message>
      <source>{total} in all: {ok} ok, {warning} with a warning, {failed} failed.</source>
      <translation>{total} au total : {ok} OK, {warning} avec avertissement, {failed} en échec.</translation>
    </message>
    <message>
      <source>{unmatched} of {points} points belong to no array and are not counted. UNMATCHED lists them. Give them an array id, or raise SNAP.</source>
      <translation>Points rattachés à aucun champ PV, et donc non comptés : {unmatched} sur {points}. UNMATCHED en donne la liste. Donnez-leur un identifiant de champ PV, ou augmentez SNAP.</translation>
    </message>
    <message>
      <source>“{cell}” is not a time like 2024-02-01 14:30.</source>
      <translation>« {cell} » n'est pas un horodatage de la forme 2024-02-01 14:30.</translation>
    </message>
    <message>
      <source>“{given}” has several meanings. Write it like Europe/Paris or +05:30.</source>
      <translation>« {given} » a plusieurs significations. Écrivez le fuseau sous la forme Europe/Paris ou +05:30.</translation>
    </message>
    <message>
      <source>“{given}” is not a time zone. Write it like Europe/Paris or +05:30.</source>
      <translation>« {given} » n'est pas un fuseau horaire. Écrivez-le sous la forme Europe/Paris ou +05:30.</translation>
    </message>
  </context>
</TS>