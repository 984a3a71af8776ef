specials:
  - name: Portrait room
    tone: grim
    needs: [built]
    draw: [1 lectern centre]
    seen: An **easel** holds a blank canvas and a wet brush. Older portraits lie about, each slashed, burnt or bitten.
    text: A likeness painted here in a turn takes the sitter's next wound for them, wherever they are. Until then, whatever is done to the canvas is done to the sitter, and it cannot leave the easel.
  - name: Duelling floor
    tone: wry
    needs: [built]
    never: [small]
    draw: [1 circle centre]
    seen: A white **ring** is inlaid in the floor, under the words TO THE DEATH, AND THEN TO SUPPER.
    text: Anyone killed inside it gets up a turn later with 1 <term hp>, and cannot refuse the killer's next request. Any tenants who talk know this, and will settle any quarrel this way. It works once for each person.
  - name: Window room
    tone: wondrous
    needs: [built]
    seen: A **window** in the <wall> looks onto a sunny orchard, far underground. The latch is on this side.
    text: Opened, it lets in true daylight and pears enough for a meal. It is too narrow for shoulders. At the second opening the leaves have fallen. At the third there is snow, and something thin reaches in, for <damage 1d6>.
  - name: Three taps
    tone: wry
    needs: [built]
    draw: [1 fountain wall]
    seen: Three **taps** over a basin are shaped as a baby, a soldier and a crone. The cup has three lips.
    text: A drink makes one six, thirty or ninety years old for six turns. The child fits through bars, the adult has <term advantage> on feats of strength, and the elder can remember one room that the party has yet to enter. Mixing them does <damage 1d6>.
  - name: Complaints desk
    tone: wry
    never: [sewer]
    needs: [built]
    draw: [1 statue wall]
    seen: A stone **official** sits with a pen poised and one eyebrow raised. A sign says FAULTS MUST BE REPORTED.
    text: Any broken thing in this dungeon that is described to him is mended within the hour, be it a bridge, a lock or a sword. While he is about it he resets every trap and shuts every door.
  - name: Burglar's plinth
    tone: wry
    needs: [built]
    draw: [1 dais centre, 1 statue on]
    seen: A **plinth** is marked ONE AT A TIME. A marble burglar stands on top, one foot raised to leave.
    text: Whoever steps up turns to marble, proof against all harm, and can be carried about. The previous statue wakes. The burglar, <thief>, knows where the prize lies and would rather not go back. A goat will do as a replacement.
    cast: {thief: person}
  - name: Tapestry of the feast
    tone: wry
    needs: [built]
    draw: [1 tapestry wall]
    seen: A **tapestry** shows a crowded picnic. One guest wears muddy boots, and a real sleeve hangs out of the weave.
    text: Anyone can step in and hide among the guests, seeing and hearing the room. Leaving takes a pull from outside. The sleeve belongs to <guest>, who has been eating woollen chicken for nine years and owes a rescuer <coins 60>.
    cast: {guest: person}
  - name: Name wall
    tone: wry
    needs: [built]
    seen: Brass **nameplates** hang on the <wall>, among them THE INSPECTOR and DEAR OLD NAN. One hook is empty.
    text: Say your name to the empty hook and a plate appears; then another may be taken. For a day, everyone met knows the wearer by that name. Meanwhile nobody remembers who the wearer was, and anyone may take their plate.
  - name: Candle clock
    tone: grim
    needs: [built]
    draw: [1 altar centre]
    seen: A **candle** appears on the stone table for each person who enters, already lit. They are of different heights.
    text: Each stands an inch tall for every <term hp> its owner has. Wax can be pinched from one to another, and the health goes with it. A snuffed candle's owner faints until it is relit. They vanish at the doorway.
  - name: Small door
    tone: wry
    needs: [built]
    seen: A green **door** one foot high is set in the <wall>, with a boot scraper and a bill of charges.
    text: Knock, and leave <price 10> and a worn or broken thing. It is returned in a turn, mended and improved with a pattern of acorns. Anyone who opens the door finds bare stone, and has their bootlaces knotted every night for a year.
  - name: Hanging sword
    tone: wry
    needs: [built]
    draw: [1 throne centre]
    seen: A sword hangs by one hair over a gilded **chair**. The arm is inscribed COMMAND.
    text: A sitter's order of up to five words is heard throughout the dungeon, and each hearer must <save int> or obey for a round. Then roll a d6. If it is no more than the orders given so far, the sword falls for <damage 2d6>.
  - name: Furnished mirror
    tone: wondrous
    needs: [built]
    draw: [1 mirror wall]
    seen: A **mirror** shows a table in this room, with a lamp, a loaf and a key on it. There is no table.
    text: A person's reflection can be steered to pick one up, and it appears in the real pocket. Something as large must be left in its place, or the reflection stays behind for good. The key opens any one lock, turned backwards.
  - name: Dice table
    tone: wry
    needs: [built]
    draw: [1 table centre]
    seen: A pair of grey **gloves** rattles a dice cup above a table, and pushes a second cup towards the visitor.
    text: They match any stake up to <price 50>, high d6 winning and ties to the house. They also play for height, years or eye colour. After losing three times they cheat, and if caught must grant one errand within the dungeon.
  - name: Settled silence
    tone: wry
    needs: [built]
    draw: [1 sacks wall]
    seen: Grey **fluff** lies in drifts and fills several sacks. No footstep or voice makes any sound here.
    text: It is silence, settled out. A handful in each boot or hinge deadens it for three turns; a sackful thrown stops a spell or a shout. Whoever carries any must <save con> or inhale some, and be dumb for an hour.
  - name: Endless drop
    tone: wry
    needs: [built]
    draw: [1 pit centre]
    seen: A **hole** in the floor lies under a hole in the ceiling. A boot falls through them, again and again, very fast.
    text: Whatever drops in the one falls out of the other, gaining speed. A shield held at a slant sends it off at any target in the room, for <damage 2d6>, and splits. A person who falls in needs a net.
  - name: Biting lion
    tone: plain
    needs: [built]
    draw: [1 head wall]
    seen: A marble **lion's mouth** gapes in the <wall> at hand height. Finger bones lie beneath, and a worn kneeler.
    text: It bites, for <damage 1d6>, any hand whose owner says something false, whether they knew it or not. Guesses about the dungeon can be tested so. After three true statements it shuts for a day.
  - name: Wardrobe of doors
    tone: wry
    needs: [built]
    draw: [1 rack wall]
    seen: Three **doors** of painted oilcloth hang rolled on a rack. Through the keyhole of the lowest comes a draught.
    text: Smoothed onto a wall up to ten feet thick, one opens as a real door. It peels off after a turn and is spent. If there is only rock behind, it opens on deep water, which floods the room knee deep and drowns every flame.
  - name: Guest book
    tone: wry
    needs: [built]
    draw: [1 lectern wall]
    seen: A **guest book** lies open, with columns for NAME, ARRIVED and LEFT. The last column is mostly blots.
    text: It lists what thinking creatures are now in the dungeon, how many, and in which rooms. The pages turn only for those who sign. Thereafter each door they open announces them, in a footman's voice, until they sign out.
  - name: Hourglass room
    tone: wondrous
    needs: [built]
    draw: [1 hourglass centre]
    seen: An **hourglass** as tall as a door hangs in a pivot. Footprints lead up to it, and then lead up to it again.
    text: Whoever turns it may, within six turns, shout "Again!" and be back here with everything as it was, remembering. It works once for each person. The sand comes out of their bones, and they lose 1 <term hp> for good.
  - name: Cradle room
    tone: wry
    needs: [built]
    draw: [1 bed centre]
    seen: An iron **cradle** rocks by itself. Tucked up in it is a pine cone, with a little sawdust on the pillow.
    text: A made thing rocked here for a turn goes back to its infancy. A chair becomes a seed, a sword ore, a cursed ring harmless gold. It cries all the while, loudly enough for an exploration roll.
  - name: Stone dog
    tone: wry
    needs: [built]
    draw: [1 statue wall]
    seen: A granite **mastiff** gazes at a granite ball, which lies just beyond its chain.
    text: Throw the ball and it wakes, slips the chain and fetches, through any door or creature in the way, for <damage 2d6>. It brings the ball back the same way, and knocks the thrower flat. It tires after three throws.
  - name: Chalk room
    tone: wry
    needs: [built]
    seen: The <wall> is slate, with a stub of **chalk** on a string. A lopsided, flat white bucket lies below.
    text: Any tool drawn can be lifted off, and works until it gets wet. A good one takes <check dex>. There is chalk for four. Drawn animals come off too, in pain, and hate the artist.
  - name: Drowned door
    tone: wondrous
    needs: [built]
    seen: A bronze **hatch** in the <wall> sweats cold water. A pane in it shows green dark, and a sunken street.
    text: Opened, the water stands like a wall. A diver has time to reach one house, and must <save con> or take <damage 1d6>. Each of three houses holds plate worth <coins 40>. After the third, the townsfolk come to the pane and watch.
  - name: Warning cups
    tone: grim
    needs: [built]
    draw: [1 table centre]
    seen: Four glass **cups** with lids stand beside a lancet, under the words BLOOD KNOWS FIRST.
    text: A cup given 1 <term hp> of blood can be carried off. The blood boils, once, a round before its donor would be surprised or spring a trap. Anything that drinks it can track the donor for life.
  - name: Ghost's bath
    tone: wry
    needs: [built]
    draw: [1 trough centre]
    seen: A tin **bath** is full of cold mist. Clothes lie beside it, and bare footprints lead from it into the solid wall.
    text: A naked bather can walk through stone for as long as one held breath, three rounds, carrying nothing and seeing nothing. Running out inside a wall spits them back for <damage 2d6>. The mist refills in a day.
  - name: Wax knight
    tone: wondrous
    needs: [built]
    draw: [1 statue wall]
    seen: A wax **knight** has a wick in the crest of his helmet. His plinth reads WHILE I BURN I SERVE.
    text: Lit, he walks ahead as a torch, opens doors and takes one blow for anyone. He lasts twelve turns in all, and can be pinched out. He talks of the bees that made him, and asks near the end whether it will hurt.
  - name: Map table
    tone: wondrous
    needs: [built]
    draw: [1 table centre]
    seen: A tray of **sand** has shaped itself into this room, with a grain of grit for each person. A rake lies across it.
    text: Raking outward reveals one more room each turn, with its doors, secret or not. In the real room sand pours from the ceiling and giant furrows cross the floor, so whatever lives there is ready.
  - name: Blood lamp
    tone: grim
    needs: [built]
    draw: [1 lamp centre]
    seen: A red glass **lamp** stands on a tripod. It has no wick, and its handle is set with a hollow thorn.
    text: Gripped, it takes 1 <term hp> and burns for six turns, in wind or water. Its light shows every living heart within thirty feet, through doors and walls. It cannot be put down while lit, and crumbles in daylight.
