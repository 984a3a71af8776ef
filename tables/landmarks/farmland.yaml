landmarks:
  - name: the Scarecrow Assize
    tone: wry
    where: [farmland]
    climates: [temperate, cold]
    text: Worn-out scarecrows are retired to one field, where two hundred sit in rows on benches. A traveller may swap coats with any of them.
    do: The best coat, in the front row, has <coins 10> in its lining. Crows flee from the wearer, and so do horses.
  - name: the Tithe Whale
    tone: wry
    where: [farmland]
    climates: [temperate, cold]
    cast: {deep: dungeon}
    text: A barn three hundred feet long has sagged until it has a head and a tail. Anyone may sleep in the straw who surrenders their tinderbox.
    do: Tramps from all over <region> sleep here. For a supper, one describes the way into <deep>, and is half right.
  - name: the Pigeon Palace
    tone: wry
    where: [farmland]
    text: A dovecote with four towers and a gilt dome has two thousand doors. Its owner's house, next to it, has one.
  - name: the Stubborn Acre
    tone: wry
    where: [farmland]
    text: Every furrow for half a mile bends to avoid one small thorn bush. Three broken ploughs have been left beside it as an explanation.
    do: Whoever cuts the thorn breaks every tool they touch for a week. Whoever waters it finds a lost thing.
  - name: the Crinkled Wall
    tone: plain
    where: [farmland]
    climates: [temperate]
    text: A brick wall snakes for a mile with a pear tree in every bend, and the fruit on the outer side belongs to whoever is walking by.
  - name: the Hunger Field
    tone: grim
    where: [farmland]
    climates: [temperate]
    text: One field is sown every year and never reaped, in memory of a famine. Anyone who has not eaten since yesterday may take what they can carry, and is asked no questions.
    do: There is a week's grain for the taking. Whoever takes it on a full stomach gets no good of any food until they have fed a stranger.
  - name: the Stone Harvest
    tone: plain
    where: [farmland]
    text: Rocks cleared from the fields have been piled for thirty generations into a ridge higher than the roofs. Each spring the plough finds more.
    do: The ridge is the only high ground among the fields, and no horse can climb it. Slingers on top never run short.
  - name: the Hop Aisles
    tone: plain
    where: [farmland]
    climates: [temperate]
    text: Poles twenty feet high carry ten acres of hops in dim green aisles. Anyone who lies down there sleeps until shaken.
    do: A pillow stuffed with these hops gives sound sleep anywhere, for a month. Its user cannot be woken by noise.
  - name: the Cider Stone
    tone: grim
    where: [farmland]
    climates: [temperate]
    cast: {old: age, town: settlement}
    text: An altar of <old>, carved with terrible gods, has been turned into an apple press. The juice runs down the channels that were cut for blood, and the orchard bears more heavily than any other.
    do: Blood let into the channels, <damage 1d4>, ripens one tree overnight. The orchard's owner, who lives in <town>, has been bleeding vagrants to death here.
  - name: the Mushroom Granary
    tone: wry
    where: [farmland]
    text: A timber granary stands on stone toadstools twelve feet high. Carts shelter under it, and rats sit round the bottom looking up.
  - name: the Hedge of Beasts
    tone: wondrous
    where: [farmland]
    climates: [temperate]
    text: "A mile of yew is clipped into a hunt: riders, hounds and a stag. No hedger has touched it in living memory, and each year the hounds gain a little."
    do: Cut a gap in front of the stag, and by morning it has escaped. In thanks it appears once, a ton of living yew, to block the party's pursuers for a turn.
  - name: the Blue Fields
    tone: wry
    where: [farmland]
    climates: [temperate]
    text: Flax covers a shallow valley so evenly that ducks try to land on it. The retting pits at the bottom can be smelt for a mile.
  - name: the Straw Queen
    tone: plain
    where: [farmland]
    climates: [temperate, cold]
    cast: {den: lair}
    text: A woman of plaited straw, tall as a poplar, holds out her apron. Reapers leave loaves in it for anyone on the tramp.
    do: There are 1d6 loaves. Custom asks the taker to carry a message to the next farm, and today's is a warning of <den>.
  - name: the Shuttered Farm
    tone: grim
    where: [farmland]
    text: Every door and window of a sound farmhouse is nailed shut from the inside. The family had plague and chose to keep it in. Neighbours still leave their share of the harvest on the step.
    do: One daughter survived, and has lived alone inside for six years, hauling up the food by night. She is not infectious, but asks through the door whether it is safe yet.
  - name: the Five Sails
    tone: plain
    where: [farmland]
    climates: [temperate, cold]
    cast: {town: settlement}
    text: A tarred windmill has five sails, one of them red. The miller parks the red one uppermost when he will give a bed and supper for an hour's sack carrying.
    do: An hour's work earns a bed and the miller's news. A widow in <town> buys flour for twelve, and he has guessed rightly that she is hiding deserters.
  - name: the Great Midden
    tone: wry
    where: [farmland]
    text: Six farms share a dunghill as high as a temple, with a cart ramp round it. It steams in cold weather and grows enormous cucumbers.
  - name: the Ox's Tomb
    tone: wry
    where: [farmland]
    text: A marble ox lies on a tomb fit for a duke, with a list of the fields he ploughed. His owner has a small slab alongside.
    do: Praise the ox aloud, and the ploughmen stand the party supper. Ask about the owner, and nobody can recall him.
  - name: the Gleaners' Lamp
    tone: grim
    where: [farmland]
    text: A stone lantern stands thirty feet high among the fields, and gleaning is lawful only while it burns. The landlord supplies the oil. The stubble is marked all over with the prints of knees.
    do: A flask of oil keeps it lit all night, and feeds six families. They will hide the party from anyone, including the bailiff who comes asking.
  - name: the Dolmen Sty
    tone: wry
    where: [farmland]
    cast: {old: age}
    text: A royal tomb of <old>, roofed with one fifty-ton slab, has been fitted with a gate and a trough. The pigs keep very dry.
  - name: the Poplar Row
    id: the-poplar-harp
    tone: grim
    where: [farmland]
    climates: [temperate]
    text: Twelve poplars were set in a row, one at each birth in a single family. One is felled at each death. The axe is leaning on the only tree still standing.
    do: The last of the family is old and ill, and comes daily to sit by the tree. She offers her farm to anyone who will stay to bury her and fell it.
  - name: the Wassail Tree
    tone: plain
    where: [farmland]
    climates: [temperate]
    text: The oldest apple tree in <region> rests its limbs on nineteen crutches. Toast is wedged in its forks and its bark is sticky with cider.
    do: Pour a drink on the roots and sing, and one apple falls, in any season. It heals <number 1d4> <term hp>. Each singer gets one a year.
  - name: the Donkey Wheel
    tone: wry
    where: [farmland]
    cast: {thing: valuable}
    text: A treadwheel twenty feet high stands over a deep well. The donkey has retired, and a bucket costs the thirsty ten minutes' walk.
    do: Every third bucket brings up something dropped. On 1 in 6 it is <thing>, and the donkey looks as if it knew.
  - name: the Painted Barn
    tone: wry
    where: [farmland]
    cast: {town: settlement}
    text: One whole side of a barn shows the punishments awaiting those who leave gates open. The faces are brought up to date each year.
    do: The painter takes requests, at <price 5> a face. Whoever is added is not spoken to in <town> for a year.
  - name: the Ridge of Roots
    tone: plain
    where: [farmland]
    climates: [temperate, cold]
    text: Turf-roofed turnip cellars line a bank, two dozen doors in a row, each a different colour. The green one is left unlocked for the benighted.
  - name: the Early Field
    tone: wondrous
    where: [farmland]
    climates: [temperate, cold]
    text: One walled field is always a season ahead of its neighbours. Farmers lean on the gate to see what sort of year they will have.
    do: Whatever the season, the next one's food can be gathered here. A night inside the wall heals as a season's rest would, but the sleeper wakes starved, and is too weak to travel for a day.
  - name: the Smoking Cones
    tone: plain
    where: [farmland]
    climates: [temperate]
    text: Six drying kilns with white cowls turn together in the wind, and their floors stay warm for weeks after harvest.
  - name: the Corn King's Bed
    tone: wondrous
    where: [farmland]
    climates: [temperate]
    text: In the middle of a field the crop grows a yard taller, in the shape of a man fifty feet long. It is cut last, in silence, and the bread is given to strangers.
    do: Anyone who eats that bread needs nothing more for three days, and dreams of lying under the field, content.
  - name: the Pest Stones
    tone: grim
    where: [farmland]
    cast: {thing: valuable}
    text: A ring of whitewashed stones marks where the sick were once put out to wait. Barley is sown up to its edge, and inside grow only poppies.
    do: The poppies yield 1d4 doses of a sleeping draught. Digging turns up a bundle, with <thing> and, on 1 in 6, the sickness.
  - name: the Witch's Pond
    tone: grim
    where: [farmland]
    climates: [temperate]
    cast: {kin: resident}
    text: Nothing will sink in this green pond, not even an anvil. Nine women were tried for witchcraft in it, and hanged because they floated. Their names are cut along the bank.
    do: A corked flask of the water keeps one person afloat in full armour. The judge's heir, <kin> of <kin.home>, comes by night to chip at the names.
  - name: the Strip Quilt
    tone: grim
    where: [farmland]
    text: A hillock has been divided among heirs until no strip is wider than a bed. None will feed a family. Each has a hut at the end, where the owner sits up all night with a billhook to guard the crop.
  - name: the Soldiers' Furrows
    tone: grim
    where: [farmland]
    cast: {deep: dungeon}
    text: Ploughs turn up so many bones here that each field has a stone bin for them. Spearheads go in a second bin, free to anyone who will carry them out of the district.
    do: "There are 2d6 sound spearheads. Whoever carries one dreams its owner's last hour, and sees where the pay chest went: into <deep>."
  - name: the Night Orchard
    tone: wondrous
    where: [farmland]
    climates: [temperate]
    text: Sixty black apple trees blossom only after dark, and light the lane like snow. One of their apples keeps the eater awake until the following dawn.
    do: There are 1d6 ripe apples, which keep a month. An eater also sees by starlight as if it were dusk.
  - name: the Harm's Acre
    tone: grim
    where: [farmland]
    cast: {town: settlement}
    text: One walled corner of good land is never ploughed, and people come to shut their curses in it. Its thistles are nine feet high, and its gate is bolted outside.
    do: Whoever bears a curse may unbolt the gate and leave it inside. An older curse slips out meanwhile, and by night has settled on a child in <town>.
  - name: the Horseshoe Stack
    tone: wry
    where: [farmland]
    text: Outside a dead smith's forge, old horseshoes are woven into a cone twenty-five feet high. Anyone may take one who brings two.
    do: The one at the very top is the lucky one. Reaching it takes <thief climb>, and earns one roll made again.
  - name: the Lavender Stripe
    tone: plain
    where: [farmland]
    climates: [temperate]
    text: Purple rows run over three rises like combed hair. Laundry is carted here to dry on the bushes, and hounds lose any scent among them.
  - name: the Thatched Wall
    tone: wry
    where: [farmland]
    climates: [temperate]
    text: A mud wall with its own little thatched roof wanders for two miles. Cats use the loft as a highway.
  - name: the Cheese Gallows
    tone: wry
    where: [farmland]
    climates: [temperate, cold]
    text: A triple gallows, long out of work, is hung with nets of ripening cheese. Mice cannot climb the greased posts.
    do: A cheese is a week's food. The law against stealing them has never been changed, and the gallows is to hand.
  - name: the Rent Table
    tone: wry
    where: [farmland]
    text: A round stone table stands on a mound with a slot for every farm. The lord's line died out, but a hen is still left each quarter day.
  - name: the Tiled Field
    tone: plain
    where: [farmland]
    cast: {old: age}
    text: Ploughing has bared a bathhouse floor of <old>, blue with dolphins. It is the best threshing floor in the district.
    do: One dolphin rings hollow. Under it is a drain, with 2d6 rings that slipped off bathers, worth <coins 40> together.
  - name: the Rattle Tower
    tone: wry
    where: [farmland]
    text: A wind wheel on a trestle works fifty wooden clappers to scare birds. Rooks nest in it, and everyone nearby talks very loudly.
  - name: the Stork Chimneys
    tone: grim
    where: [farmland]
    climates: [temperate]
    text: A burnt manor has nine chimneys, each topped with a stork's nest. The doors lie in the nettles. Each was nailed shut from the outside before the fire.
    do: The tenants burned their landlord and his household here, and hold the land among them. They watch anyone who pokes about, and have sworn to kill whoever asks for names.
  - name: the Ice Egg
    tone: plain
    where: [farmland]
    climates: [temperate, cold]
    text: A brick egg three storeys deep is sunk to its shoulders in a bank. It holds last winter's pond, sawn up and packed in straw.
  - name: the Maypole Stump
    tone: wondrous
    where: [farmland]
    climates: [temperate]
    text: A striped pole eighty feet high has taken root and put out leaves. Old ribbons hang from branches that nobody can now reach.
  - name: the Sanctuary Stile
    tone: grim
    where: [farmland]
    cast: {kin: resident}
    text: Whoever sits on this roofed stile may not be seized for any crime until they step down. The seat is worn hollow, and the wall beside it is scratched with farewells.
    do: The newest is from a man since hanged for theft, to <kin> of <kin.home>. It says that proof of his innocence lies under his accuser's hearthstone.
  - name: the Sunflower Watch
    tone: wry
    where: [farmland]
    climates: [temperate]
    text: A field of sunflowers ignores the sun and turns to follow passers-by. The farmer can tell from his door where any trespasser is.
    do: The farmer will say who has crossed his land this month, and when. He has been longing for someone to ask.
