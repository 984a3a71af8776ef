magic-items:
  - id: the-lodgers-key
    tone: plain
    name: the Night Key
    power: 2
    text: Locks any door, even one with no lock, until dawn. It works once a night, and cannot unlock anything.
  - name: a candle of eavesdropping
    tone: plain
    power: 1
    text: While it burns, its holder hears all that is said near a stub cut from it and left up to a mile off. Lasts an hour.
    consumable: true
  - id: the-stubborn-nail
    name: the Steadfast Nail
    tone: plain
    power: 2
    text: Pushed into anything, even air, it stays put and bears a horse's weight. Pulling it out takes <check str>.
  - name: a jar of yesterday's noise
    tone: wry
    power: 1
    text: Opened, it releases ten minutes of a tavern brawl, with breaking furniture, audible through three doors.
    consumable: true
  - name: the Coward's Boots
    bulky: true
    tone: wry
    power: 2
    text: The wearer runs twice as fast, provided it is directly away from something. They squeak on any advance.
  - name: a stick of door chalk
    tone: plain
    power: 3
    text: Draws one door, which opens through up to five feet of stone or wood and lasts ten minutes.
    consumable: true
  - name: the Honest Spoon
    tone: plain
    power: 1
    text: Bends away from poisoned food or drink.
  - name: the Shepherd's Knot
    tone: plain
    power: 1
    text: A cord that tightens on the wrist whenever the number of creatures in the wearer's company changes, seen or unseen.
  - name: a vial of spider's milk
    tone: plain
    power: 2
    text: For ten minutes the drinker's bare hands and feet cling to walls and ceilings. Whatever they pick up sticks to them until it wears off.
    consumable: true
  - name: the Borrowed Tongue
    tone: grim
    power: 2
    text: A strip of dried leather. Wound with someone's hair and held in the mouth, it gives their voice for an hour. They are dumb meanwhile.
  - name: the Homing Penny
    tone: plain
    power: 1
    text: Returns to its owner's purse at midnight, along with anything under a pound that is tied to it. Ownership passes only by gift.
  - id: a-bag-of-instant-hedge
    tone: plain
    name: a bag of quickthorn seed
    power: 2
    text: Scattered on any floor, these seeds raise a thorn hedge twenty feet long and ten high in one round. It burns well.
    consumable: true
  - name: the Miser's Lantern
    bulky: true
    tone: plain
    power: 2
    text: Burns ordinary oil, but only its holder sees the light. It also consumes one coin for each hour that it burns.
  - name: the Bailiff's Glove
    tone: wry
    power: 2
    text: Knock on a door with it, and the nearest speaking creature beyond must <save int> or call out its name and business.
  - name: a pot of thief's grease
    tone: plain
    power: 1
    text: Makes ten feet of floor too slick to stand on, or lets one person slide through any gap that admits their head.
    consumable: true
  - name: the Sexton's Spade
    bulky: true
    tone: grim
    power: 2
    text: Digs a grave-sized hole in earth in one minute. It will not dig again until something once alive is buried there.
  - name: a lozenge of tongues
    tone: wry
    power: 1
    text: While sucking it, for ten minutes, one speaks and understands the language of any listener, beasts included. If it is swallowed, the user's own language is lost for a day.
    consumable: true
  - name: the Obliging Rope
    bulky: true
    tone: wry
    power: 2
    text: Fifty feet long. It ties or unties itself when asked politely, by anyone, including prisoners.
  - name: the Dowser's Tooth
    tone: plain
    power: 1
    text: Held in the cheek, it aches within thirty feet of a pound or more of gold.
  - name: a pinch of heavy dust
    tone: plain
    power: 2
    text: Whatever it is thrown over, up to the size of a bear, weighs ten times as much for a minute. Fliers fall.
    consumable: true
  - name: the Nursemaid's Rattle
    tone: plain
    power: 2
    text: While it is shaken, beasts of up to 3 <term hd> must <save wis> or lie down and doze. They wake when it stops.
  - name: the Paper Boat
    tone: wondrous
    power: 3
    text: Unfolds into a boat for six, which lasts an hour afloat. It needs a whole day to dry before it can be refolded.
  - name: a draught of seeming death
    tone: grim
    power: 2
    text: The drinker is a cold corpse for 1d4 hours, hearing everything. The undead pass them by.
    consumable: true
  - name: the Second Opinion
    tone: wry
    power: 1
    text: A shrunken head. Once a day it names the worst flaw in any plan told to it, going only on what the party knows.
  - name: the Cuckoo Purse
    tone: plain
    power: 2
    text: Once a day, swaps its contents with those of any purse or pocket that the holder can see within thirty feet.
  - name: a tin of footprints
    tone: wry
    power: 1
    text: Opened, it lays the tracks of six booted people for a mile in the direction pointed, and wipes out the opener's.
    consumable: true
  - name: the Hearth Needle
    tone: plain
    power: 1
    text: Hung on a thread, it points to the nearest fire that someone is tending, up to six miles off. It cannot tell who.
  - name: the Sentry's Helm
    bulky: true
    tone: grim
    power: 2
    text: Its dead owner whispers "Behind you" in time, so the wearer cannot be surprised. On a 1 in 6 each night he cries the alarm for a battle long over.
  - name: a bottle of low cloud
    tone: wondrous
    power: 1
    text: Smashed, it fills three rooms with fog to waist height for an hour. Anything crawling is hidden.
    consumable: true
  - name: the Apologetic Dagger
    tone: wry
    power: 2
    text: Wounds it makes close without a scar after ten minutes, and the slain get up. It does the same for ropes and seals.
  - name: the Tinker's Thimble
    tone: wry
    power: 1
    text: Once a day, tapping a broken thing no bigger than a door mends it for an hour. It then breaks again, loudly.
  - name: an egg of the spare self
    tone: wry
    power: 3
    text: Cracked, it hatches a naked, witless double of the holder, which walks straight ahead for ten minutes and then turns to yolk.
    consumable: true
  - name: the Mourner's Flute
    tone: grim
    power: 3
    text: While it is played, one listener must <save int> or stand still, hearing the voice of someone they have lost. Any blow ends it, and is never forgiven.
  - name: the Moth Cloak
    bulky: true
    tone: wondrous
    power: 2
    text: The wearer falls as gently as a leaf, but always drifts towards the brightest light in view.
  - name: a wafer of rust
    tone: plain
    power: 2
    text: Pressed to iron and spat on, it eats a hole a foot across in a minute. Keep it dry, and away from armour.
    consumable: true
  - name: the Witness
    tone: plain
    power: 3
    text: A glass marble. Left in a place and then held to the eye, it shows without sound the last hour that passed there.
  - name: the Long Spoon
    bulky: true
    tone: wry
    power: 1
    text: Its handle extends to thirty feet and bears five pounds. Fiends are obliged to be civil to anyone eating with it.
  - name: a twist of sneezing snuff
    tone: wry
    power: 1
    text: Everything with a nose within twenty feet of the burst packet must <save con> or spend two rounds sneezing, hidden or not.
    consumable: true
  - name: the Goat's Girdle
    tone: wry
    power: 2
    text: The wearer can stand on any ledge an inch wide and live on rope, cloth or paper. Asleep, they eat whatever is nearest.
  - name: the Twin Slates
    bulky: true
    tone: plain
    power: 3
    text: What is chalked on one appears on the other, at any distance. Either is ruined if it gets wet.
  - name: a flask of bottled winter
    tone: wondrous
    power: 3
    text: Poured out, it freezes forty feet of water hard enough to walk on for an hour. Thrown, it does <damage 2d6>.
    consumable: true
  - name: the Grey Apron
    bulky: true
    tone: grim
    power: 2
    text: Anything that keeps servants takes the wearer for one. The wearer must <save int> to disobey a direct order.
  - name: the Grudge
    bulky: true
    tone: grim
    power: 2
    text: A hand axe with <attack +2> against whoever last wounded its wielder. Until it has wounded them back, it has <attack -1> against anyone else.
  - id: a-corpses-biscuit
    tone: grim
    name: a soul cake
    power: 3
    text: Put in a dead mouth, it buys three truthful answers. The corpse remembers who asked.
    consumable: true
  - name: the Snail Shield
    bulky: true
    tone: wry
    power: 3
    text: A shield whose bearer can withdraw wholly inside it, safe from blows but blind. Getting out takes a minute, and it can be carried off.
  - name: the Hush Blanket
    bulky: true
    tone: plain
    power: 1
    text: No sound escapes from under it. It covers two crouching people, or one lock and whoever is hammering it.
  - name: a phial of mouse wine
    tone: wry
    power: 3
    text: The drinker, with gear, is three inches tall for twenty minutes. Growing back in a tight place does <damage 3d6>.
    consumable: true
  - name: the Surveyor's Plumb
    tone: plain
    power: 1
    text: Swings towards the largest hollow space behind a wall or floor within ten feet. It cannot tell a vault from a pit.
  - name: the Stepmother's Mirror
    bulky: true
    tone: grim
    power: 2
    text: Once a day, shows the face of whoever within a mile most wishes the holder harm. If no enemy is so near, it shows whichever companion likes them least.
  - name: a ball of grave wax
    tone: grim
    power: 2
    text: Pressed along the edge of a door or lid, it seals it against the undead and spirits for a year. The living can break it with a thumb.
    consumable: true
  - name: the Ember Box
    tone: wondrous
    power: 1
    text: Swallows one fire, up to a bonfire, when opened towards it. The same fire comes out when it is next opened.
  - name: the Toad Ring
    tone: wry
    power: 2
    text: The wearer can hold one breath for an hour, in water or foul air, but must <save con> to let a fly go by.
  - name: a writ of pressing business
    tone: wry
    power: 2
    text: One reader must <save int> or hurry off for an hour, sure of being wanted elsewhere. The ink then fades.
    consumable: true
  - name: the Bearer's Yoke
    bulky: true
    tone: plain
    power: 2
    text: Lets its wearer carry one load marked <term heavy>, or one fallen friend, as if it were nothing. Setting it down costs <damage 1>.
  - name: a leech in a silver tube
    tone: grim
    power: 2
    text: In one minute it draws out any poison or disease. The next creature it is put on receives it.
    consumable: true
  - name: the Gallows Cord
    tone: grim
    power: 1
    text: Worn round the neck, it tightens whenever someone within thirty feet decides to kill the wearer. It never quite slackens afterwards.
  - name: a pinch of pauper's earth
    tone: grim
    power: 1
    text: Swallowed, it does for a week's food. The eater is as cold as a corpse for that week, and dogs howl at them.
    consumable: true
  - name: the Drowned Man's Lantern
    bulky: true
    tone: grim
    power: 2
    text: Burns under water and in any wind. It also shows everyone who has died within its light, lying where they fell.
  - name: the Surgeon's Needle
    tone: grim
    power: 3
    text: Once a day for each patient, it closes a wound in a minute, restoring 1d6 <term hp>. Every wound that it has sewn opens again if the needle is broken or given away.
  - name: a stub of wake candle
    tone: grim
    power: 2
    text: For its last ten minutes of light, the undead take those who stand in it for their own mourners, and stand still unless attacked.
    consumable: true
  - name: the Informer's Coin
    tone: grim
    power: 2
    text: Whoever accepts it must <save int> or tell the giver one thing that would ruin a friend. It is back in the giver's purse by morning.
  - name: the Wren's Flute
    tone: wondrous
    power: 1
    text: Three notes bring every small bird within a mile to perch nearby. They leave a gap on the side where something is hunting.
  - name: a drop of the first dew
    tone: wondrous
    power: 3
    text: Let fall on anything dead and wooden, from a spear to a gate, it makes the wood take root and put out leaves within a minute.
    consumable: true
  - name: the Star Well Cup
    tone: wondrous
    power: 1
    text: Water in it reflects the night sky overhead, by day or under a mile of rock. The holder always knows north, and the hour.
  - name: the Salmon Ring
    tone: wondrous
    power: 2
    text: The wearer swims up any current, waterfalls included, and can tell by taste what lies upstream for six miles.
  - name: a giant's breath in a bladder
    bulky: true
    tone: wondrous
    power: 2
    text: Untied, it blows warm for an hour, hard enough to drive a boat or clear a cave of fumes. It smells of a flower that no longer grows.
    consumable: true
  - name: the Heron Staff
    bulky: true
    tone: wondrous
    power: 2
    text: While its holder stands still and leans on it, beasts and people alike overlook them, unless they touch. Moss grows on them after an hour.
  - name: the Glacier's Tooth
    tone: wondrous
    power: 3
    text: A knife of blue ice with <attack +1>. Left with its point on stone, it splits the rock a foot deeper each night.
  - name: the Swallow's Stone
    tone: wondrous
    power: 1
    text: Held under the tongue, it pulls gently towards the last place where the holder slept safely, at any distance.
  - name: the Spider's Distaff
    bulky: true
    tone: wondrous
    power: 3
    text: Spins moonlight into thirty feet of rope an hour. The rope weighs nothing, bears a horse, and is gone when the sun touches it.
  - name: a comb of summer honey
    tone: wondrous
    power: 2
    text: Whoever eats it walks in a yard of midsummer for a day, with its warmth and light. Snow melts round them, and bees come and go from nowhere.
    consumable: true
  - name: the Warden's Bolt
    tone: plain
    power: 2
    text: An iron pin. Laid across a threshold, it rings like a struck anvil when anything steps over, heard only by whoever laid it.
  - name: a jar of red salve
    tone: plain
    power: 1
    text: Three doses. Each restores 1d6 <term hp> over an hour's rest, and leaves a handprint that never fades.
    consumable: true
