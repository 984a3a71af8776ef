streets-by-day:
  - id: cart-shed-wheel
    tone: plain
    text: A cart has shed a wheel in <street> and pinned the carter's leg. Lifting it takes <check str>. He is good for a free ride whenever he is met again.
  - id: pig-comes-through
    tone: plain
    text: A pig comes through at a run, with a girl far behind it. Stopping it takes <check dex>. Her family will feed the party for a week.
  - id: neighbours-each-holding
    tone: plain
    text: Two neighbours, each holding one end of a ladder, ask the strangers to say whose it is. The loser's kin will overcharge them; the winner lends it.
  - id: boy-offers-carry
    tone: plain
    text: A boy offers to carry anything anywhere for <price 1>. He is honest, and tells <town.ruler> all that he overhears.
  - id: wedding-party-blocks
    tone: plain
    text: A wedding party blocks <street> with a rope. The toll is a song or <price 2>. Whoever sings is asked to the supper, and hears two rumours.
  - id: smoke-rolls-under
    tone: plain
    text: Smoke rolls from under a roof, and the bucket line is three people short. Those who join it are thanked by name, and have <term advantage> in their next dealing with the law.
  - id: pedlar-selling-go
    tone: plain
    text: "A pedlar is selling up to go home: rope, a lantern and a crowbar, all sound, at half price."
  - id: woman-takes-party
    tone: plain
    text: A woman takes one of the party for the man who left her sister. She has two brothers (ruffians) within call, and a likeness that is not bad.
  - id: purse-lies-mud
    tone: plain
    text: A purse with <coins 12> lies in the mud. A widow comes back along the street, searching the ground. Half a dozen windows are watching.
  - id: youths-shooting-hat
    tone: plain
    text: Youths are shooting at a hat on a pole in <square>, at <price 2> a shot. <check dex> takes the pot of <coins 15>, and makes a follower of the youngest.
  - id: needs-someone-hold
    tone: plain
    text: "<smith.keeper> needs someone to hold the head of a kicking mule: <check str>, or <damage 1d4>. The next mending is free either way."
  - id: chasing-child-loaf
    tone: plain
    text: <shop.keeper> is chasing a child who has a loaf under each arm. The child dives behind the party and looks up at them.
  - id: old-man-sat
    tone: plain
    text: "An old man has sat down in the road and cannot get up. Carried home, he talks all the way: roll two rumours, and he knows the truth of one."
  - id: roofers-ladder-fallen
    tone: plain
    text: A roofer's ladder has fallen, and he has been shouting for an hour. From up there he has seen into every yard, and will say who is away from home.
  - id: stranger-asking-door
    tone: plain
    text: "A stranger is asking from door to door after the party, with a fair description. She has a small legacy for someone else of the same name: <coins 20>."
  - id: children-playing-being
    tone: plain
    text: Children are playing at being the party, with sticks. They have the names right, and one detail that was supposed to be a secret.
  - id: drover-broken-arm
    tone: plain
    text: A drover with a broken arm needs thirty beasts got through <street> and out the other side. <check wis> does it, for a good cheese; failure wrecks a stall, at <price 10>.
  - id: walking-bounds-measuring
    tone: plain
    text: <town.ruler> is walking the bounds with a measuring chain and two attendants, and can be spoken to for as long as someone holds the other end.
  - id: crowd-presses-round
    tone: plain
    needs: [large]
    text: A crowd presses round a juggler in <square>. Two cutpurses are working the back of it, and the juggler drops a ball whenever the watch comes near.
  - id: four-watchmen-stopping
    tone: plain
    needs: [large]
    text: Four watchmen are stopping everyone in <street> to look for a stolen chalice. They turn out every pack, and remember what they see.
  - id: litter-closed-curtains
    tone: plain
    needs: [large]
    text: A litter with closed curtains stops. A gloved hand offers <coins 10> to carry a note to a lodger at <town.inn>. The hand's husband has a man following.
  - id: apprentices-trades-fighting
    tone: plain
    needs: [large]
    text: Apprentices of two trades are fighting across <street>, a dozen a side. Anyone who walks through must <save dex> or take <damage 1> and be counted as having joined.
  - id: bankrupts-goods-being
    tone: plain
    needs: [large]
    text: A bankrupt's goods are being cried in <square>. A locked chest with no key stands at <price 15>. It holds winter clothes, with <coins 40> sewn in a hem.
  - id: recruiter-stands-drinks
    tone: plain
    needs: [large]
    text: A recruiter stands drinks from a barrel. There is a coin at the bottom of each mug, and whoever drains it has enlisted, unless they pay <price 20> or outrun three ruffians.
  - id: porter-sets-down
    tone: plain
    needs: [large]
    text: A porter sets down a crate beside the party, says that he will be a moment, and runs. Two watchmen come round the corner. It holds untaxed pepper worth <coins 50>.
  - id: everyone-raising-barn
    tone: plain
    needs: [small]
    text: Everyone is out raising a barn frame, and the ropes are short of hands. A shift's work earns supper, a bed, and the right to be called neighbour.
  - id: bull-street-itself
    tone: plain
    needs: [small]
    text: A bull has the street to itself, and people are talking to it from roofs. It fights as a ruffian, and will follow anyone who carries salt.
  - id: grandmother-gate-wants
    tone: plain
    needs: [small]
    text: A grandmother at a gate wants to know whose children the party are, and where they are going. If told the truth, she sends someone to look when they are overdue.
  - id: child-water-going
    tone: plain
    where: [river, coast, shore]
    text: A child is in the water and going under, twenty yards out. Reaching her takes <check str>, without armour. Her father owns a boat, and will never take a fare.
  - id: boat-more-fish
    tone: plain
    where: [river, coast, shore]
    text: A boat is in with more fish than there are hands to gut. An hour's work earns a week's provisions, and the crew's news of the water.
  - id: couriers-horse-gone
    tone: plain
    needs: [road]
    text: A courier's horse has gone lame. She offers <coins 30> for the loan of any mount, and leaves her ring in pledge. She does come back.
  - id: carrier-just-unloading
    tone: plain
    text: "A carrier just in from <region> is unloading, and steaming with grievance. For a hand with the sacks he describes the last thing that he met there: roll on its table."
  - id: herd-comes-short
    tone: plain
    cast: {l: lair}
    text: A herd comes in short, with one beast torn along the flank. The herder saw <l.who>, and will guide anyone as far as the last gate towards <l.place>.
  - id: strangers-buying-every
    tone: plain
    cast: {d: dungeon}
    text: Two strangers are buying every torch in the place, and asking the way to <d>. They would join forces for half, and have no idea what they are doing.
  - id: family-selling-bed
    tone: plain
    cast: {s: settlement}
    text: A family from <s> is selling a bed, a loom and a goat off a handcart. They will say exactly why they left, and what they think of <s.ruler>.
  - id: roof-lets-go
    tone: plain
    climates: [cold]
    text: A roof lets go its snow. The last in line must <save dex> or be buried to the neck. The householder digs them out, and owes them a hot meal by custom.
  - id: sledge-team-tangled
    tone: plain
    climates: [cold]
    text: A sledge team has tangled and is fighting in its traces. Parting the dogs takes <check str>, and earns the loan of them for a journey.
  - id: dust-darkens-end
    tone: plain
    climates: [arid]
    text: Dust darkens the end of the street, and every door is shutting. One is held open for the party. By custom they are now that household's guests, and share its quarrel.
  - id: water-carrier-dropped
    tone: plain
    climates: [arid]
    text: A water-carrier has dropped her jar, and stands looking at the wet ground. It was the day's ration for six. Another costs <price 3>.
  - id: monkey-takes-something
    tone: plain
    climates: [tropical]
    text: A monkey takes something small and bright from the party and sits on a ridgepole with it. It will trade for fruit, and has <coins 15> of other people's things in the thatch.
  - id: rain-comes-down
    tone: plain
    climates: [tropical]
    text: Rain comes down like a wall, and twenty people share one awning for an hour. Roll a rumour; the person whom it most concerns is standing there too.
  - id: swarm-settled-sign
    tone: plain
    climates: [temperate]
    text: A swarm has settled on the sign of <town.inn>, and nobody can get in. Taking it needs <check wis>, or costs <damage 1>. It sells for <coins 10>.
  - id: man-sits-stocks
    tone: grim
    text: A man sits in the stocks with a split scalp, asking for water. Whoever gives it is refused service at the inn that night. He is a good locksmith.
  - id: mother-offering-son
    tone: grim
    text: A mother is offering her son of ten as a servant to anyone who is leaving, for nothing. She does not look at him while she lists what he can do.
  - id: door-being-nailed
    tone: grim
    text: A door in <street> is being nailed shut with the family inside, for fever. A hand at the shutter holds out <coins 8> and a list of what they need.
  - id: body-been-laid
    tone: grim
    text: A body has been laid on a hurdle in <square> for someone to name. It wears the same make of boots as one of the party, and people have noticed.
  - id: bailiffs-ruffians-carrying
    tone: grim
    text: Bailiffs (three ruffians) are carrying out a family's bed, with the grandmother still in it. The debt is <price 18>.
  - id: crowd-walking-old
    tone: grim
    text: A crowd is walking an old woman towards deep water, because a cow died. <check cha> turns them, or <price 30> for the cow. She knows herbs, and will heal 1d4 <term hp> a day.
  - id: legless-man-board
    tone: grim
    text: A legless man on a board knows the party's trade by their packs. He had the same. For <price 2> he tells how it happened, and they have <term advantage> against the next trap.
  - id: funeral-goes-coffin
    tone: grim
    text: A funeral goes by with a coffin that two men carry easily. The widow stops, and asks the party whether they will look for the rest of him.
  - id: dog-trots-down
    tone: grim
    text: A dog trots down <street> with a hand in its mouth. The ring on it is worth <coins 25>. Followed back, the dog leads to a midden behind a respectable door.
  - id: girl-shaved-head
    tone: grim
    text: A girl with a shaved head is sweeping the street, on a chain, for her dead father's theft. She has four years left, or <price 40>.
  - id: cart-takes-youth
    tone: grim
    needs: [large]
    text: 'A cart takes a youth to be hanged. He calls to one of the party by name, and shouts "Under the third step!" He means the steps of <temple>: <coins 45>, and a bloody knife.'
  - id: talk-stops-party
    tone: grim
    needs: [small]
    text: Talk stops as the party comes by, and a woman pulls a child indoors. The last armed strangers took the seed corn. Nothing is sold to them until someone asks why.
  - id: man-sharpening-scythe
    tone: grim
    cast: {l: lair}
    text: A man is sharpening a scythe blade set straight on its pole. <l.who> took his daughter, and he is going to <l.place> alone unless someone goes with him.
  - id: woman-goes-face
    tone: grim
    cast: {d: dungeon}
    text: A woman goes from face to face among the party, and then asks whether they have been in <d>. She gives them a clean shirt for her son, in case.
  - id: white-hart-walks
    tone: wondrous
    text: A white hart walks down <street> at noon, and people stand aside with their eyes lowered. Whoever meets its look must <save wis> or follow it for a shift; it leads to clean water.
  - id: rain-falling-house
    tone: wondrous
    text: Rain is falling on one house only. The family has set out every pot. A flask of it, at <price 5>, puts out any fire up to the size of a barn.
  - id: every-shadow-swings
    tone: wondrous
    text: Every shadow in <square> swings round to point at one of the party, holds for a breath, and swings back. The old people come to touch that one's sleeve, and will refuse them nothing small.
  - id: child-never-spoken
    tone: wondrous
    text: A child who has never spoken walks up and tells one of the party where a thing that they lost years ago is lying now. Her parents are running up behind.
  - id: image-being-carried
    tone: wondrous
    text: The image of <god> is being carried round the bounds, and grows too heavy to lift beside the party. It will move again when one of them makes a vow aloud.
  - id: traveller-nine-feet
    tone: wondrous
    text: A traveller nine feet tall, grey with road dust, stoops to ask the way to a city that fell before this place was built. Told the truth, she sits down, and gives away her staff (worth <coins 60>).
  - id: thousands-small-birds
    tone: wondrous
    text: Thousands of small birds settle on every roof and fall silent. While they stay, about an hour, no lie can be spoken out of doors. People hurry out with their questions.
  - id: pedlar-sells-winds
    tone: wondrous
    text: A pedlar sells winds, knotted in cord, at <price 15>. Untied, one blows hard for ten minutes in the direction that the loose end points.
  - id: tree-flowered-fruited
    tone: wondrous
    text: A tree in <square> has flowered and fruited since dawn, and the leaves are turning. There is one fruit for each person present. It heals 1d6 <term hp>, if eaten before dark.
  - id: woman-drawing-bucket
    tone: wondrous
    text: A woman is drawing a bucket from a well, and there are stars in it. Whoever drinks sees in the dark until the next dawn, and is dazzled by day (<attack -2>).
  - id: empty-saddled-horse
    tone: wondrous
    text: An empty saddled horse, wet with sea water, waits at the door of <town.inn>. It will bear one rider to any place that they have been, within the hour, and not come again.
  - id: hundred-paces-paved
    tone: wondrous
    text: For a hundred paces <street> is paved with blue glass and lined with towers, and strangers in masks turn to stare. Anything snatched before it fades is worth <coins 30>.
  - id: goose-been-summoned
    tone: wry
    text: A goose has been summoned for assault, and the court lacks one juror. The fee is <coins 1>. The goose's owner and the victim both remember how the party voted.
  - id: man-selling-maps
    tone: wry
    text: A man is selling maps to the place where the party has just been. His is wrong, but has a better ending. He offers <coins 10> for corrections.
  - id: elderly-duellists-been
    tone: wry
    text: Two elderly duellists have been waiting since dawn for anyone to act as seconds. Each privately offers <coins 10> to have it called off with honour.
  - id: crier-announces-partys
    tone: wry
    text: A crier announces the party's arrival, with their business, much improved. Retractions are <price 2>; further improvements are <price 1>.
  - id: prophet-foretells-end
    tone: wry
    text: A prophet in <square> foretells the end of the world for last spring, and defies anyone to prove that it did not happen. He is sound on all other local matters.
  - id: small-girl-charging
    tone: wry
    text: A small girl is charging <price 1> to cross a plank over a puddle. Those who go round discover what she has done to the rest of the street.
  - id: painter-needs-model
    tone: wry
    text: A painter needs a model for a dying tyrant, and one of the party is perfect. It pays <coins 5>. The picture will hang in public, and be recognised.

streets-by-night:
  - id: watchmen-lantern-want
    tone: plain
    text: Two watchmen with a lantern want names, lodgings and a reason. A good answer or <price 2> gets the party lit to their door.
  - id: drunk-trying-key
    tone: plain
    text: A drunk is trying his key in the wrong house. Helped home, he presses the key on his rescuer as a keepsake. It opens the back of <shop>.
  - id: midwife-needs-someone
    tone: plain
    text: A midwife needs someone to carry her lantern and bag at a run, and then to boil water. The child is named after whoever does.
  - id: ladder-stands-upper
    tone: plain
    text: A ladder stands at an upper window, and a young man at the foot of it has lost his nerve. The girl is already throwing down luggage. Her father has a dog.
  - id: fight-spills-1d4
    tone: plain
    text: "A fight spills out of <town.inn>: 1d4+1 ruffians, who take the party for the other side's friends. The watch is on its way."
  - id: someone-letting-sacks
    tone: plain
    text: Someone is letting sacks down from a loft to a handcart. He says that it is his own, and offers <coins 5> for a hand. It is his own; he is leaving ahead of the rent.
  - id: dog-falls-beside
    tone: plain
    text: A dog falls in beside the party, and growls at one alley. Two ruffians are waiting there for somebody else, and would as soon not be seen.
  - id: sleepwalker-nightshirt-making
    tone: plain
    text: A sleepwalker in a nightshirt is making steadily for the open country. Woken roughly, she screams for the watch. Led home, she has a grateful husband with a mule to lend.
  - id: dice-going-shaded
    tone: plain
    text: Dice are going by a shaded lamp in a cart shed, at <price 5> a throw; 5 or 6 on a d6 pays triple. <check wis> sees that the die is changed for large stakes.
  - id: chimney-throwing-sparks
    tone: plain
    text: A chimney is throwing sparks on the next roof, and everyone is asleep. Raising the alarm saves the street. It also leaves six houses standing open.
  - id: baker-only-awake
    tone: plain
    text: A baker, the only one awake, hands out a burnt loaf and wants talk. He has seen who goes home at this hour, and from where.
  - id: shutter-opens-pot
    tone: plain
    text: A shutter opens, and a pot is emptied. The first in line must <save dex>. The householder, mortified, offers a bath and a bed.
  - id: working-late-behind
    tone: plain
    text: <smith.keeper> is working late behind closed shutters, on a copy of a key, and would give a free mending not to have been seen.
  - id: goes-alone-hooded
    tone: plain
    text: <town.ruler> goes by alone, hooded, with a covered basket, to a poor door. It is an old nurse, who is failing. Discretion is remembered.
  - id: child-sitting-step
    tone: plain
    text: A child is sitting on a step, locked out for losing a goat. It can be heard, faintly, from the roof of a shed.
  - id: singers-going-door
    tone: plain
    text: Singers are going from door to door for ale, and sweep the party along. By the end they have been inside a dozen houses, and know where each keeps its strongbox.
  - id: rider-comes-blown
    tone: plain
    text: "A rider comes in on a blown horse, and asks the way to <town.ruler>. For a drink he gives his news first: roll a rumour, and it is fresh."
  - id: poacher-full-sack
    tone: plain
    text: A poacher with a full sack meets the party at a corner, and both stop. He offers a hare for their silence, and knows a way in and out that passes no door.
  - id: ruffians-close-end
    tone: plain
    needs: [large]
    text: Three ruffians close one end of <street>, and two the other. They want <price 10> a head, and run when the first of them falls.
  - id: link-boy-offers
    tone: plain
    needs: [large]
    text: A link-boy offers to light the way for <price 1>. He leads round by an alley where two cutpurses wait, unless he is paid double, when he says so.
  - id: figure-drops-wall
    tone: plain
    needs: [large]
    text: A figure drops from a wall, thrusts a bag at the party and runs. It holds spoons worth <coins 35>, with a crest. Whistles are blowing.
  - id: masked-young-gentry
    tone: plain
    needs: [large]
    text: Masked young gentry (four ruffians) are tipping over the watchman's box with the watchman in it. He would be a friend for life; they have fathers.
  - id: night-carts-going
    tone: plain
    needs: [large]
    text: The night carts are going out, and the gate is opened for them without a look. The driver takes passengers under the load, at <price 5>.
  - id: sergeant-watchmen-about
    tone: plain
    needs: [large]
    text: A sergeant and three watchmen are about to break in a door, and want more weight. It pays <coins 5> each. Inside are 1d4 ruffians and a coiner's press.
  - id: every-dog-place
    tone: plain
    needs: [small]
    text: Every dog in the place starts barking, and men come out with forks. Something has been at a henhouse, and the party are the only ones dressed.
  - id: cow-calving-badly
    tone: plain
    needs: [small]
    text: A cow is calving badly in a lit byre, and the farmer calls for anyone with a long arm. <check wis> saves both, and the calf is the party's.
  - id: boat-muffled-oars
    tone: plain
    where: [river, coast, shore]
    text: A boat with muffled oars is landing kegs. The four ruffians offer one, worth <coins 15>, to anyone who will watch the corner for an hour.
  - id: boat-slipped-rope
    tone: plain
    where: [river, coast, shore]
    text: A boat has slipped its rope, and is drifting off with someone asleep in it. Brought back, the owner lends it whenever asked.
  - id: man-asleep-drift
    tone: plain
    climates: [cold]
    text: A man is asleep in a drift, smiling, with one boot off. He will be dead within the hour unless carried in. He is a trapper, and knows every hut for two days round.
  - id: whole-street-carried
    tone: plain
    climates: [arid]
    text: The whole street has carried its beds up to the roofs, and talks across the gaps. Anyone who stands quietly below hears two rumours. The ground floors are empty.
  - id: column-ants-yard
    tone: plain
    climates: [tropical]
    text: A column of ants a yard wide is crossing <street>, and families wait outside with their bedding while it cleans their houses. Crossing it costs <damage 1>.
  - id: something-been-along
    tone: plain
    cast: {l: lair}
    text: Something has been along the backs of the houses, trying each door. The tracks are of <l.a>, and an hour old. They lead off towards <l.place>.
  - id: men-carrying-rolled
    tone: grim
    text: Two men are carrying a rolled carpet, which coughs. They are ruffians, and it is a debtor. They will sell the debt for <price 25>.
  - id: woman-scrubbing-doorstep
    tone: grim
    text: A woman is scrubbing a doorstep in the dark, and the water runs black. She says that her husband has gone on a journey. She has a broken wrist, and needs help with a trunk.
  - id: someone-chalking-mark
    tone: grim
    text: Someone is chalking a mark on certain doors, and has just done the party's. It is a boy, paid by a stranger to show where there is money. Three cutpurses follow before dawn.
  - id: man-lies-gutter
    tone: grim
    text: A man lies in the gutter with a knife in him, and takes hold of the nearest ankle. He says one name, a keeper's of this place. The watch arrives as he dies.
  - id: baby-been-left
    tone: grim
    text: A baby has been left on a step in the cold, and the house has put out its light. The mother is watching from the corner to see what happens.
  - id: dozen-neighbours-blacked
    tone: grim
    text: A dozen neighbours with blacked faces are standing silently outside one house. They ask the party to go another way. One has a rope.
  - id: old-man-going
    tone: grim
    text: An old man is going through the midden behind <town.inn>, and begs them not to tell his daughter. He gives her children his share. He was once a guide, and still could be.
  - id: voice-cellar-grating
    tone: grim
    text: A voice at a cellar grating asks what month it is. The family say that she is mad, and they have her money. The lock takes <thief locks>.
  - id: lanterns-moving-ditches
    tone: grim
    text: "Lanterns are moving in the ditches, and a name is being called. The child is found by whoever makes <check wis>: alive, and unwilling to say who took her there, or to go home."
  - id: barrow-goes-spade
    tone: grim
    text: A barrow goes by with a spade and a long sack. The two who push it get <coins 10> a body from a surgeon, and look the party over with a professional eye.
  - id: someone-keeps-pace
    tone: grim
    text: Someone keeps pace with the party one street over, stopping when they stop. It is the mother of a hireling who never came back from another company. She only wants to see them get home.
  - id: press-gang-six
    tone: grim
    needs: [large]
    text: A press gang of six ruffians is taking anyone who is alone. They have two already, roped, and one calls out an offer of <coins 30>.
  - id: bowl-blood-meal
    tone: grim
    needs: [small]
    text: A bowl of blood and meal has been set at the last gate, and every shutter is closed. A voice from a house begs the party to come in before it is fetched.
  - id: man-lantern-feeling
    tone: grim
    cast: {d: dungeon}
    text: A man with no lantern is feeling his way along the walls, counting paces. He came out of <d> a year ago, and believes that he is still there. His count is a true way to its second room.
  - id: dead-place-walking
    tone: wondrous
    text: The dead of the place are walking home from the fields with their tools, faint as breath. They answer one question about anything that happened here, if asked by a guest.
  - id: door-stands-open
    tone: wondrous
    text: A door stands open in a wall that has none by day, on an orchard in sunlight. An hour inside rests like a night. Whoever eats there must <save wis> or wake outside a week later.
  - id: star-come-down
    tone: wondrous
    text: A star has come down in <square>, the size of a loaf, and is cooling. It gives light as a lantern for a month. The first to touch it takes <damage 1d4>.
  - id: something-taller-than
    tone: wondrous
    text: Something taller than the roofs steps carefully over the street, and goes on. Its footprint fills with water that shows the drinker the country from above.
  - id: cats-sitting-ring
    tone: wondrous
    text: All the cats are sitting in a ring in <square>, with one place left. Whoever takes it and keeps silent until moonset makes no sound when walking, for a week.
  - id: woman-going-along
    tone: wondrous
    text: A woman is going along the street with a pole, lighting the stars in the puddles. She is one short of hands. Her helper is given one to keep, which shows any door in its light.
  - id: stranger-dress-sitting
    tone: wondrous
    text: A stranger in the dress of <god> is sitting on a step, footsore, and asks for a drink. Whoever gives it has that god's gift once, with no offering.
  - id: sleepers-dreams-showing
    tone: wondrous
    text: The sleepers' dreams are showing on their shutters, like lamplight through leaves. A turn's watching at any house tells its secret, if it has one.
  - id: music-coming-through
    tone: wondrous
    text: Music is coming up through the ground of <street>, and the dust dances in figures. Whoever treads them with <check dex> finds a coin of no known king in each shoe, worth <coins 10>.
  - id: hunt-passes-overhead
    tone: wondrous
    text: A hunt passes overhead, and a hound drops behind, lame, white, with red ears. If its paw is dressed it will come once when called, anywhere under the sky.
  - id: moths-covered-house
    tone: wondrous
    text: Moths have covered one house from sill to ridge. Someone inside is dying, and until dawn can see all that is happening anywhere. The family allows each visitor one question.
  - id: water-lit-below
    tone: wondrous
    where: [river, coast, shore]
    text: The water is lit from below, and streets can be seen down there, with people looking up. A thing lowered on a line is exchanged for one of the same worth, centuries old.
  - id: watchman-calling-hour
    tone: wry
    text: A watchman is calling the hour, wrongly, on purpose, to get off early. He will call any hour that the party likes for <price 3>, and swear to it afterwards.
  - id: burglar-stuck-window
    tone: wry
    text: A burglar is stuck in a window of <street>, and has been for some time. He offers half; the householder, from inside, offers <coins 5> to have him pushed the other way.
  - id: man-serenading-wrong
    tone: wry
    text: A man is serenading the wrong house, whose occupant is visibly coming round to the idea. Both appeal to the party.
  - id: secret-society-processing
    tone: wry
    text: A secret society is processing in hoods, and greets the party with the sign. Returning it gets them supper, and the office of treasurer. The funds are <coins 3>.
  - id: ghost-sheet-frightening
    tone: wry
    text: A ghost in a sheet is frightening people away from a still. A second ghost, unknown to the first, is standing behind him.
  - id: someone-moving-boundary
    tone: wry
    text: Someone is moving a boundary stone a foot to the left. His neighbour, twenty yards on, is moving the other. Each offers <coins 2> for a lift.
