landmarks:
  - name: the Porters' Shelf
    tone: plain
    needs: [road]
    never: [glacier]
    text: A stone ledge runs beside the road at shoulder height, so that loads can be rested without stooping. It is polished by two centuries of packs.
  - name: the Captives' Arch
    tone: grim
    needs: [road]
    never: [glacier]
    cast: {town: settlement}
    text: Chained figures are carved all over an arch across the road, each a portrait. Their descendants still go round by the ditch, and leave flowers under the faces they resemble.
    do: One face is the image of a member of the party. That captive's descendants live in <town>, and will take them in as lost kin.
  - name: the Ruts
    tone: plain
    needs: [road]
    never: [glacier, wet]
    cast: {old: age}
    text: The road crosses bare rock in two grooves a foot deep, worn by <old>. Every cart in <region> is still built to fit them.
  - name: the Fingerpost Forest
    tone: wry
    needs: [road]
    never: [glacier]
    text: Travellers have nailed up boards pointing to their homes, until the posts line the road for a furlong. The true signpost is painted red.
    do: Any place that the party seeks has a board here, on 4 in 6. It points the right way on 3 in 6.
  - name: the Saint in the Way
    tone: wry
    needs: [road]
    never: [glacier]
    text: The road divides round a small tomb that six teams of oxen failed to shift. Keeping to the left of it is considered lucky.
  - name: the Paver's End
    tone: plain
    needs: [road]
    never: [glacier]
    text: For one mile the road is perfect, with kerbs and drains. The man who did it, alone, lies under the last slab.
    do: Lay one more stone, well, and the party's feet do not tire on any road that day.
  - name: the Dead Coach
    tone: wry
    needs: [road]
    never: [glacier]
    text: A state coach, scraped of its gilding, stands on blocks beside the road, where its axle broke. The seats are still the softest bed in the district.
  - name: the Highwayman's Stand
    tone: wry
    needs: [road]
    never: [glacier]
    cast: {town: settlement}
    text: A statue of a masked rider stands at a bend, put up by the innkeepers he made rich. Nervous merchants have often surrendered to it.
    do: Nervous merchants leave their purses at its feet, <coins 2d6> a week. An innkeeper from <town> collects, and dislikes competition.
  - name: the Travellers' Jars
    tone: wry
    needs: [road]
    never: [glacier]
    text: Three huge jars stand under a roof by the road, with a ladle. Whoever drinks the last must fill them, so there is always an inch left.
  - name: the Street of Tombs
    tone: wry
    needs: [road]
    never: [glacier, wet]
    cast: {old: age}
    text: Rifled tombs of <old> line both sides of the road, each with a bench and an inscription begging the passer-by to stop for a chat.
  - name: the Shoe Gallows
    tone: plain
    needs: [road]
    never: [glacier]
    cast: {deep: dungeon}
    text: Worn-out shoes hang in hundreds from a beam over the road. Pilgrims leave them there for the poor.
    do: There is a pair to fit anyone. One heel is hollow, with a pilgrim's sketch of the way to <deep>.
  - name: the Short Mile
    tone: wry
    needs: [road]
    never: [glacier]
    text: Two milestones stand in plain sight of each other, thirty paces apart. Walking between them is nevertheless exactly as tiring as a mile.
  - name: the Carriers' Fire
    tone: wondrous
    needs: [road]
    never: [glacier]
    cast: {deep: dungeon}
    text: Under a stone hood by the road burns a fire that has not been out in two hundred years. Each passer-by adds a stick, and even robbers will not fight within its light.
    do: There are 1d6 carriers at the fire, who share news with anyone who adds a stick. One passed <deep> this month, and can describe its entrance and who goes in.
  - name: the Ambush Bend
    tone: grim
    needs: [road]
    never: [glacier]
    cast: {town: settlement}
    text: Rocks overhang both sides of the road at a blind bend, and fourteen small cairns line the verge. A goat track climbs behind the rocks, and looks down on every hiding place.
    do: The hiding places hold fresh crusts, and a list of rich travellers. An innkeeper of <town> wrote it, and takes a third of what the robbers get.
  - name: the Gallery of Runaways
    tone: wry
    needs: [road]
    never: [glacier]
    cast: {town: settlement}
    text: A long wall by the road is pasted inches thick with reward notices. Slabs of it can be peeled off, and burn for an hour.
    do: One of the party closely resembles a notice near the top. The reward is <coins 50>, payable in <town>.
  - name: the Humming Road
    tone: wry
    needs: [road]
    never: [glacier]
    cast: {old: age}
    text: Ridges cut in the paving make cartwheels play a marching song of <old>. At a trot it is stirring; behind oxen it is a dirge.
  - name: the Lime Avenue
    tone: wry
    climates: [temperate]
    needs: [road]
    never: [mountains, wet]
    text: The road runs for a mile between huge lime trees, planted for a royal visit that was put off. It is dry in all but the worst rain.
  - name: the Drovers' Pines
    tone: plain
    climates: [temperate, cold]
    needs: [road]
    never: [glacier, tundra, wet]
    text: Three tall pines stand together by the road, the old sign for a night's free grazing. There is a walled paddock and a trough.
  - name: the Mounting Block
    tone: wondrous
    needs: [road]
    never: [glacier]
    text: A flight of twenty steps stands beside the road, for mounting some beast that has died out. The iron tethering ring is as wide as a cartwheel. The lowest steps are worn hollow, and the top gives a view of two miles of road.
