magic-items:
  - name: the Changeling's Bracelets
    tone: plain
    power: 5
    text: Once a day, the wearers of this pair swap places when either claps, up to a mile apart.
  - name: the Mason's Regret
    tone: plain
    power: 5
    text: A hammer that turns a ten-foot cube of worked stone to sand, once a day. Whatever the stone held up comes down.
  - name: a vial of last breath
    tone: grim
    power: 4
    text: Held to the lips of someone dead under an hour, it gives them one more day, at full strength. They know that they will die again when it ends.
    consumable: true
  - name: the Hostage Ring
    tone: grim
    power: 4
    text: Half of the wearer's wounds pass to the last person who kissed it, however far away. That person knows where the wounds come from.
  - id: the-portable-cellar
    tone: grim
    name: the Oubliette
    bulky: true
    power: 6
    text: A trapdoor that, laid on any floor, opens on the same ten-foot cellar. Shut, it holds an hour's air. Whatever dies in it is gone by the next opening.
  - name: a black candle of truce
    tone: plain
    power: 5
    text: For the hour it burns, nothing within its light can strike a blow. Anyone may blow it out.
    consumable: true
  - name: the Huntsman's Needle
    tone: grim
    power: 4
    text: Floated in a drop of a creature's blood, it points to that creature until washed. The quarry dreams of the holder's whereabouts.
  - name: the Sleepwalker's Sword
    bulky: true
    tone: grim
    power: 4
    text: Has <attack +1>, and fights on in its wielder's hand for 1d6 rounds after they fall. It strikes whoever is nearest.
  - name: a gorgon's tear
    tone: wondrous
    power: 5
    text: Swallowed, it turns the drinker to unbreakable stone for exactly as long as they name beforehand. Dropped on the petrified, it frees them.
    consumable: true
  - name: the Tailor's Shears
    tone: grim
    power: 5
    text: They cut off a creature's shadow, which then spies for the cutter until sunrise. Its owner cannot wake until it is back. They work only on a sleeper.
  - name: the Crow Coat
    bulky: true
    tone: wondrous
    power: 5
    text: Once a day, the wearer becomes thirty crows for up to an hour. Each that fails to return costs <damage 1>.
  - name: an acorn of a hundred years
    tone: wondrous
    power: 4
    text: Wetted, it becomes an eighty-foot oak in one round, lifting or breaking whatever is above it.
    consumable: true
  - name: the Notary's Seal
    tone: wry
    power: 5
    text: Whoever breaks a promise freely signed under it is struck blind until they make good. It binds the holder too, and reads very literally.
  - name: the Ebb Staff
    bulky: true
    tone: wondrous
    power: 6
    text: Once a day, planted in water, it holds back all within forty feet for as long as someone grips it with both hands.
  - name: a thunderbolt in a jug
    bulky: true
    tone: wry
    power: 5
    text: Uncorked, it does <damage 6d6> along a sixty-foot line; victims <save dex> for half. It hums near metal and must not be dropped.
    consumable: true
  - id: the-mask-of-the-late-lamented
    tone: grim
    name: the Wake Mask
    bulky: true
    power: 4
    text: Laid on a corpse, it takes that face and gives it to the wearer. The face goes on decaying.
  - name: the Miner's Moth
    tone: wondrous
    power: 4
    text: Fed a drop of blood (<damage 1>), it flies off for ten minutes. Its wings then show a plan of the three nearest rooms, with a spot for each living thing.
  - name: a cup of forgetting
    tone: grim
    power: 4
    text: One dose of grey wine. The drinker loses the past day, and believes the first account of it that they are given.
    consumable: true
  - name: the Iron Mule
    tone: wry
    power: 5
    text: A toy that grows into a tireless mule for a day, once a week. It walks up walls and under water, with no thought for riders.
  - name: the Lamp of Former Days
    bulky: true
    tone: wondrous
    power: 5
    text: Its light shows a place as it stood when new, with secret doors open and its builders at work. Each minute ages the holder a month.
  - name: a sack of dragon's milk teeth
    bulky: true
    tone: grim
    power: 6
    text: Sown, they raise 2d4 soldiers of 1 <term hd>, who obey until sunset and then turn on each other.
    consumable: true
  - name: the Scapegoat Shield
    bulky: true
    tone: grim
    power: 5
    text: Once a day it takes a spell aimed at its bearer, and the face in the bronze screams, loudly enough to be heard three rooms away.
  - name: the Ghost's Slippers
    bulky: true
    tone: plain
    power: 6
    text: The wearer walks through walls for as long as one held breath, three times a day. Metal is left behind.
  - name: a pot of living paint
    tone: wry
    power: 5
    text: Enough to paint one object up to the size of a cart, which becomes real for a day. It works as well as it is drawn.
    consumable: true
  - name: the Rat King's Whistle
    tone: wry
    power: 4
    text: Calls every rat within a mile to do one task. They must then be fed, at <coins 50>, or they follow the piper until they are.
  - name: the Puppeteer's Cross
    bulky: true
    tone: grim
    power: 6
    text: Tie on a creature's hair, and it must <save wis> or be worked like a puppet for a minute, within sight. The holder's own body stands helpless.
  - name: a pill of the second chance
    tone: plain
    power: 6
    text: If whoever swallowed it dies within a year, they wake at dawn, whole and naked, where they took it.
    consumable: true
  - name: the Winter Spear
    bulky: true
    tone: grim
    power: 4
    text: Has <attack +1>. Left standing in the ground, it freezes water and kills flames within thirty feet. Its bearer is never warm again.
  - name: the Shell of the Absent
    tone: grim
    power: 4
    text: Once a day, name someone you have met, and hear for one minute what they hear. If they are dead, you hear the grave, and cannot sleep that night.
  - name: the Gaoler's Bottle
    tone: plain
    power: 6
    text: A creature that answers to its name, called by the holder, must <save wis> or be sucked inside. It holds one creature, so each capture frees the one before.
  - name: the Hour Thief's Watch
    tone: plain
    power: 9
    text: Once a week, stops time for one minute for all but the holder, who can move things but wound nobody. Each use takes a year of life.
  - name: the Doorknob of Home
    tone: wry
    power: 7
    text: Fixed to any wall, it opens a door to the room where the holder was born. The door stays for an hour and admits anyone.
  - name: a seed of the mountain
    tone: wondrous
    power: 8
    text: Planted, it raises a crag a thousand feet high and a mile across over one night, with everything that stood there on top.
    consumable: true
  - name: the Pretender's Crown
    bulky: true
    tone: wry
    power: 8
    text: Anyone of 3 <term hd> or fewer takes the wearer for their rightful sovereign. They bring every grievance, and revolt after a month without redress.
  - name: the Headsman's Courtesy
    bulky: true
    tone: wry
    power: 7
    text: A sword with <attack +2>. Heads that it takes live on, talking, and can be set on any fresh neck.
  - name: the Bag of the Four Gales
    bulky: true
    tone: wondrous
    power: 7
    text: Each of its four cords looses a day of wind strong enough to strip roofs or drive a fleet. Retying one takes a year.
  - name: a letter from Death
    tone: grim
    power: 9
    text: A black-edged leaf with the name left blank. Write in anyone dead under a year, and they return to life. The next time that one of the party would die, the writer dies instead.
    consumable: true
  - name: the Walking Tower
    tone: wondrous
    power: 8
    text: A chess rook that becomes a forty-foot stone tower on command. Once a day it moves six miles in a straight line, through anything.
  - name: the Oath-Cutter
    bulky: true
    tone: grim
    power: 9
    text: Once a year, this knife ends any one oath or curse. Someone who loves the user, chosen by lot, forgets them entirely.
  - name: the Drowned Queen's Ewer
    bulky: true
    tone: wondrous
    power: 7
    text: Tipped, it pours seawater, enough to fill a room each minute, until stood upright. The water is black and very cold, and small lights swim in it.
  - name: a jar of noon
    tone: wondrous
    power: 7
    text: Broken, it makes true daylight for a mile around, through rock and roof, for an hour. The next day is an hour short.
    consumable: true
  - name: the Heart Casket
    bulky: true
    tone: grim
    power: 8
    text: Holds its owner's heart. The owner cannot die, though wounds still fell them, and must obey whoever holds the box.
  - name: the Seven-Mile Stilts
    bulky: true
    tone: plain
    power: 7
    text: Three times a day, under open sky, one stride carries the wearer to the next hex. On landing, <save dex> or take <damage 2d6>.
  - name: the Bridle of Any Beast
    bulky: true
    tone: wondrous
    power: 7
    text: Once buckled on, it makes any creature a willing mount, dragons included. When it comes off, the creature remembers, and turns on its rider.
  - name: the Sleeping Spindle
    tone: wondrous
    power: 8
    text: Whoever pricks a finger on it sleeps, with everyone else in the building, until carried outside. Sleepers do not age. It works once a year.
  - name: the Famine Bowl
    bulky: true
    tone: grim
    power: 4
    text: Fills with porridge for twelve, once a day. It comes from the pots of the nearest village, whose people go hungry, and know the bowl by sight.
  - name: the Deserter's Drum
    bulky: true
    tone: grim
    power: 5
    text: While it is beaten, 2d6 of those who died violently within a mile rise and fight as 1 <term hd> soldiers. When it stops they fall, begging to be carried home. It works once a day.
  - name: a stoppered cough
    tone: grim
    power: 6
    text: Opened upwind of a camp, it puts half of those there on their backs for a week, and kills one in ten. Then it goes where the wind goes.
    consumable: true
  - name: the Regicide's Awl
    tone: grim
    power: 7
    text: A dagger with <attack +2>. Its wounds never close until the wielder forgives the victim aloud, and means it.
  - name: the Siege Lord's Key
    tone: grim
    power: 8
    text: Turned in any gate, it seals the whole wall or building for a month. Nothing passes in or out, even water. The holder must be inside.
  - name: the Tithe Ring
    tone: grim
    power: 9
    text: When the wearer would die, the nearest person who trusts them dies in their place. It comes off only for someone who has been told this.
  - name: the Swan Road Cloak
    bulky: true
    tone: wondrous
    power: 5
    text: From dusk to dawn the wearer may fly as a swan. In spring and autumn they must <save wis> to come down again before the journey's end.
  - name: the River's Cradle
    bulky: true
    tone: wondrous
    power: 6
    text: A stone bowl. Wherever it is buried a spring rises, enough to turn a mill, and finds its own way to the sea. Dug up, it leaves the bed dry.
  - name: a thread of the horizon
    tone: wondrous
    power: 7
    text: Pulled tight between two hands, it brings the furthest place in sight to within one step, for a minute. Everyone living between feels the ground fold.
    consumable: true
  - name: the Mountain's Ear
    tone: wondrous
    power: 4
    text: A hollow flint. Once a day, a question whispered into it is answered by the bedrock, which knows all that has stood on it, but not when.
  - name: the Moon's Ladder
    bulky: true
    tone: wondrous
    power: 8
    text: Unrolled on a clear night, it hangs from the sky. An hour's climb and an hour's descent reach any place that the same moon shines on.
  - name: the Horn of the First Morning
    bulky: true
    tone: wondrous
    power: 9
    text: Once a year, blown at dawn, it returns one hex to what it was before people came. Walls, fields and curses are gone, and the beasts have no fear.
