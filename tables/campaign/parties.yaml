parties:
  - name: the Second Sons
    tone: wry
    seen: Spare children of good families, in handed-down armour with the crests filed off. <leader> still expects someone else to carry the luggage.
    want: To send home one treasure so large that their elder brothers and sisters will have to knock out a door to get it in.
    dealing: They keep their word and never pay cash. They buy maps with notes of hand, one in three of which a parent will honour.
    doing: [Drawing lots for who washes the pan, Composing a letter home that leaves out the mule, Duelling to first blood over a blanket]
    clues: [A napkin with the monogram unpicked, "A tent pitched inside out, then abandoned"]
    fresh-clues: [A well-bred voice asking whose turn it is, Shaving soap still wet on a stone]
  - name: the Late Arrivals
    tone: wry
    seen: A clean, rested company with a large empty handcart. <leader> carries a spyglass, a folding stool and a tape for measuring boots.
    want: To get rich without ever going through a door first. They follow other adventurers at half a day's distance and gather what is dropped.
    dealing: They haul the wounded to safety for <price 50> a head. They never attack, but have been known to finish lunch before helping.
    doing: [Sorting salvaged boots into pairs, Watching the party through a spyglass, Laying bets on who will fall first]
    clues: [Three dents left by a folding stool, "A corpse stripped of everything, with a receipt"]
    fresh-clues: [A glint of glass some way behind, A cartwheel that squeaks only while the party moves]
  - id: the-remains-of-the-forty
    tone: grim
    name: the Remnant
    seen: All that is left of a famous company. They carry thirty mugs on a pole, and <leader> calls the whole roll every morning.
    want: To find and bury the rest. They know where nine lie, and what killed each, and will go no deeper than they must.
    dealing: They give sound advice, and pay <coins 30> for any adventurer's bones. They offer recruits a dead man's mug.
    doing: [Calling a roll that few answer, Lifting a helmet from a skull, Testing every step with a worn pole]
    clues: [A neat grave with a number on it, A chalked warning signed by three people in turn]
    fresh-clues: ["Names being read out, with long gaps", The clink of a great many mugs]
  - name: the Scarlet Cloaks
    tone: grim
    seen: Former guards in faded scarlet, with the badges torn off. <leader> carries a child's crown in a bag, and will not put it down.
    want: To die well. They ran on the night that their small king was murdered, and now take only work that ought to kill them.
    dealing: They will hold any door or bridge for the party, unpaid, and will not retreat from it. They kill anyone whom they see abandon a companion.
    doing: [Drawing lots for the front place, Standing guard round a bag, Digging their own graves before a fight]
    clues: [Scarlet threads at shoulder height, A row of graves dug and not used]
    fresh-clues: [A whetstone going steadily, A child's name spoken as a password]
  - name: the Parolees
    tone: grim
    seen: Crop-headed convicts, each with an iron collar stamped with a sum. <leader> has the largest figure and the only key to the cashbox.
    want: To buy off their sentences, <coins 2000> in all, within the year. A judge's spell tightens the collars a little every month.
    dealing: They are scrupulously lawful before witnesses, and desperate out of sight. They would do nearly anything for someone who could get a collar off.
    doing: [Greasing their necks, Counting the cashbox for the third time, Cutting the rings from a corpse]
    clues: ["A file, worn perfectly smooth", Days scratched in fives beside a cold fire]
    fresh-clues: [Footprints in close single file, "Hoarse, whistling breath"]
  - name: the Fellows in Antiquity
    tone: wry
    cast: {old: age}
    seen: Scholars with armour under their gowns, hung about with brushes and string. <leader> has killed twice, both times over a question of dating.
    want: An inscription proving that <old> were ruined by bad drains. They have already found two that say otherwise, and smashed them.
    dealing: They pay <coins 20> for any rubbing and think gold vulgar. They fight at once if anyone moves a pot before it has been drawn.
    doing: [Numbering the pieces of a broken jar, Pegging out the ground in squares, Disputing a footnote with weapons drawn]
    clues: [A perfectly square hole, A label tied to an ordinary stone]
    fresh-clues: [The whisk of small brushes, "Someone saying, with respect, and then a slap"]
  - name: the Wedding Guests
    tone: wry
    seen: Guests in the rags of their best clothes, well armed. <leader> wears a dead buttonhole and carries the top tier of a cake.
    want: To find the groom, who stepped outside two years ago with the dowry. They have searched nine dungeons and grown good at it. <leader> killed him that night, and dares not stop looking.
    dealing: They look under every helmet, then share their wine. Word of a tall man with one ear earns <coins 60>; a false lead earns a visit.
    doing: [Showing a portrait to a skull for comparison, Patching silk with sacking, Practising a speech that has grown bitter]
    clues: ["A dancing slipper, resoled with hide", A poster of a one-eared man]
    fresh-clues: [Crumbs of very old icing, A wedding march whistled through the teeth]
  - name: the Former Porters
    tone: wry
    seen: Broad, stooped people in fine gear that was made for someone else. <leader> held the torch for six years and watched closely.
    want: A fair share for every hireling in the country, and to keep it quiet that their old employers were alive when the rope was cut.
    dealing: They speak to the party's hirelings first and ask about wages. Good masters get warnings of traps; bad ones wake up with no staff.
    doing: [Voting on which way to go, Weighing each pack to see that all are equal, Dividing a sausage with a ruler]
    clues: [A leaflet on the rights of torchbearers, A camp left spotless from habit]
    fresh-clues: [A voice asking for all those in favour, Deep bootprints in perfect step]
  - name: the Marrow Eaters
    tone: grim
    seen: Lean, quiet hunters who carry one iron pot. <leader> has a slotted pupil in one eye, and a patch of scales spreading from the collar.
    want: To eat the heart of every kind of monster, for the strength in it. It works. They have agreed to kill whichever of them first stops speaking.
    dealing: They pay <coins 40> for a fresh carcass new to them, and offer a share. An eater has <attack +1> for a week, and must <save con> or gain one of its features.
    doing: [Cutting out a heart with great care, Examining each other's teeth, Making one of their number say his own name]
    clues: [A carcass with only the heart gone, A boot slit open to make room for a claw]
    fresh-clues: [A smell of boiling blood, A human cough that ends in a growl]
  - name: the Grandmothers
    tone: wry
    seen: Adventurers of seventy, some of them grandfathers, in armour two fashions old. <leader> uses a spear as a stick and pretends to be deaf.
    want: To die of something interesting before their families put them by the fire. To their annoyance they keep winning, and the money mounts up.
    dealing: They feed the party, criticise its knots and insist on being the rearguard. Their relatives offer <coins 150> to have them brought home.
    doing: [Rubbing liniment into each other's shoulders, Napping in a defensive ring, Disagreeing about what used to be here]
    clues: [A sprung trap wedged with a knitting needle, Bootprints with a stick mark beside each pair]
    fresh-clues: [A reek of camphor, A whispered plan being repeated louder]
  - name: the Takers
    tone: grim
    seen: Manhunters in oiled black coats, with a chain of empty collars. <leader> looks at every face twice, and never drinks.
    want: A girl who burnt a lord's house with the lord in it, and is worth <coins 800> alive. They know why she did it, and have stopped discussing that.
    dealing: They pay <coins 20> for true news of strangers, and keep every bargain. If the party is ever outlawed, they give one day's warning.
    doing: [Measuring a small footprint, Questioning a traveller very patiently, Oiling a row of collars]
    clues: [A drawing of a girl with a burnt hand, A camp with the fire dug in out of sight]
    fresh-clues: [A chain being muffled, A hound's whine cut short]
  - name: the Heirs of the Prophecy
    tone: wry
    seen: Farm-bred youngsters, each with a star-shaped birthmark and an old sword. <leader> was the first to notice that the marks are tattoos.
    want: To find the bearded stranger who told each of them, separately, that they were the chosen one, and took <coins 30> for the sword.
    dealing: They are brave, helpful and newly suspicious of anyone old. Each privately still believes it, and will take any risk that is called destiny.
    doing: [Comparing birthmarks, Straightening a sword over one knee, Taking turns to pull at something stuck in a rock]
    clues: [A glass jewel fallen from a hilt, A sketch of a bearded man used as a target]
    fresh-clues: [Several young voices all offering to go first, Turnip peel that has not yet browned]
  - name: the Felt Boots
    tone: plain
    seen: Grey-clad professionals with felt on their boots and buckles. They talk in finger signs, and <leader> has not been heard to speak in years.
    want: To finish a hundredth job without a fight and retire. They are on ninety-six, and have begun to be afraid.
    dealing: They offer <coins 80> for the party to make a great noise at a stated place and hour. It draws the nearest monsters off them and onto the party.
    doing: [Conferring in finger signs, Oiling every buckle, Lying under grey blankets until the party has gone]
    clues: [A scrap of grey felt, A snare disarmed and its parts laid out in order]
    fresh-clues: [A drop of fresh oil, A pebble rolling where nothing moves]
  - name: the Captain's Bearers
    tone: wry
    seen: Adventurers carrying a dead man in a chair, well wrapped and spiced. <leader> bends to his mouth and announces what he has decided.
    want: To raise <coins 3000> to have the captain brought back. His decisions have been much better since he died, and <leader> is in no hurry.
    dealing: All bargains must be put to the captain, politely. They are loyal allies to anyone who does so with a straight face.
    doing: [Changing the captain's wrappings, Dealing the captain a hand of cards, Getting a chair past an awkward place]
    clues: [Four chair-leg marks facing the best view, A full bowl of stew left untouched at an old camp]
    fresh-clues: [A waft of cloves with something under it, "A voice saying, mind his head"]
  - name: the Honest Surveyors
    tone: wry
    seen: Inky travellers with a measuring chain and striped poles, all sharpened. <leader> counts paces under every conversation and hates to be asked a number.
    want: To sell the only true map of the country, having first spoilt the market with false ones. They move waymarks as they go.
    dealing: They sell a map for <price 25>, which leaves out the nearest lair. For <price 100> they point to where it should be.
    doing: [Dragging a chain in a dead straight line, Staining a new map with tea, Turning a waymark to face the other way]
    clues: [A numbered peg with a red top, A chalk arrow rubbed out and redrawn]
    fresh-clues: [A voice counting in the four thousands, The rattle of a long light chain]
  - name: the Saint's Removers
    tone: wry
    seen: Barefoot zealots with picks and a padded box. <leader> wears a jeweller's glass on a prayer cord and can price a knuckle at sight.
    want: The rest of their saint. They have the head, one foot and three hands, and open every tomb they pass in search of more.
    dealing: They tend wounds for nothing and ask to go through the party's finds. Any bone they fancy they will buy for <coins 50>, or steal that night.
    doing: [Laying out a partial skeleton on a cloth, Asking a skull whether a rib is familiar, Picking thorns from their feet]
    clues: [Bare footprints round a fresh pit, A heap of bones each chalked with a no]
    fresh-clues: [A hymn in time with pick strokes, Incense hanging in the air]
  - name: the Menagerie Agents
    tone: plain
    seen: Scarred trappers carrying nets, poles and a folding cage. <leader> has seven fingers and bears no grudge for the rest.
    want: Live monsters for a foreign duke's garden. They are paid on delivery, and have lost three friends this year.
    dealing: They pay <coins 120> for a beast taken alive and <coins 15> a day for beaters. They take the monster's side against anyone trying to kill it.
    doing: [Mending a net with a large hole in it, Stuffing a dead goat with poppy heads, Sitting on a crate that keeps moving]
    clues: [A cage door lying by itself, A tether and a half-eaten drugged ham]
    fresh-clues: [A hunter's lure call, Something heavy throwing itself against bars]
  - name: the Runaway Apprentices
    tone: plain
    seen: Youths in leather aprons, each armed from a different workshop. <leader> has the indentures of them all, and has not quite dared to burn them.
    want: To earn <coins 600> and open a shop together. They have taken to stripping traps for the springs, which sell better than treasure.
    dealing: They mend gear for a meal and copy whatever the party does. They bolt from anyone who asks their masters' names.
    doing: [Testing a home-made ladder, Taking a lock to pieces, Binding up the youngest's hand]
    clues: [A camp stool with beautiful joints, A trap with its spring neatly removed]
    fresh-clues: [The rasp of a small saw, A glue pot still warm]
  - name: the Tontine Partners
    tone: wry
    seen: Rich, watchful adventurers who walk abreast because none will go in front. Each cooks separately. <leader> sleeps sitting up in a mail shirt.
    want: To outlive one another. All their takings go into one bank, for the last survivor, and any proved murder forfeits the claim.
    dealing: Each in turn takes the party aside and offers <coins 200> to have the others told that some dangerous place is safe.
    doing: [Politely urging each other to go first, Swapping cups and swapping them back, Asking hopefully after a cough]
    clues: [Several small campfires set well apart, A rope with one strand cut]
    fresh-clues: ["Voices saying, no, after you", Wine poured away and still soaking in]
  - name: the Homeward Pikes
    tone: plain
    seen: Weathered foreigners in the uniform of an army that lost nine years ago. <leader> carries the flag, wound round the body under the mail.
    want: Passage money of <price 900>, and someone who has heard of their country. Their children will be grown by now.
    dealing: They hire out by the day at <price 30> and never break ranks. A word in their own language makes them friends for life.
    doing: [Asking the way in three languages, Mending boots that are mostly patch, Burying a comrade with his face towards home]
    clues: [A foreign button polished nearly flat, A camp laid out in a perfect square]
    fresh-clues: [A slow song in an unknown tongue, Pike heads showing above a rise]
  - name: the Twice Buried
    tone: grim
    seen: Grey, slow-spoken delvers with earth in their ears. All died together under a roof fall, and <leader> made a bargain for them in the dark.
    want: To send down one life each month in place of their own. They have used monsters and bandits so far, and those are getting scarce.
    dealing: They are good allies early in the month, and ask only to give the last blow. Late in it they ask which hireling the party would miss least.
    doing: [Watching the moon, Leading a bound prisoner to a hole, Holding their hands close to a fire and feeling nothing]
    clues: [A pit filled in from below, A camp with no scraps of food]
    fresh-clues: [A smell of wet clay, Several people not breathing]
  - name: the Eighteen Hearths
    tone: plain
    seen: Well-drilled neighbours from one burnt valley, with a mule and a shared purse. <leader> was their miller, and counts heads at every halt.
    want: Enough to rebuild eighteen houses. They have paid for seven, and will turn back from anything that might cost a life.
    dealing: They trade maps evenly and honour a prior claim. If cheated once, they tell every settlement that they pass.
    doing: [Practising a retreat, Weighing out the day's finds, Carrying one of their number on a door]
    clues: [A fire pit with the turf put back, A chalk mark showing which way is safe]
    fresh-clues: [A low voice counting heads, A mule being hushed]
  - name: the Followers of the Hart
    tone: wondrous
    seen: Hunters in the fashions of six different centuries, all lean and shining-eyed. <leader> carries one arrow, and has never nocked it.
    want: To keep a white hart in sight. Nobody ages while they follow it, and it goes through the deepest places in the world.
    dealing: They trade old roads and forgotten doors for news of its slot. Anyone may join. One who is lamed and left behind grows old in an evening.
    doing: [Kneeling round a single hoofprint, Running without a sound, Sitting with one who can go no further]
    clues: [A cloven print full of clear water, A coin four hundred years old and newly dropped]
    fresh-clues: [A horn of very ancient note, Something white going out of sight]
  - name: the Swan Kin
    tone: wondrous
    seen: Brothers and sisters, each with one white wing in place of an arm. <leader>, who has both hands, is blistered to the wrists and may not speak.
    want: Nettles from the graves of kings, to finish the sleeves. Half of them privately hope that it will fail, and miss the sky.
    dealing: They will scout from the air at dusk, when they change, for anyone who shows them a tomb. Whoever tricks their leader into a word has them all as enemies.
    doing: [Beating nettles into thread, Watching wild birds go over, Preening one another]
    clues: [A white feather a yard long, Footprints that turn webbed and stop]
    fresh-clues: [The whistle of great wings, The hum of a spindle]
  - name: the Returners
    tone: wondrous
    cast: {old: age}
    seen: Travellers bent under packs of gold, who carry treasure into dungeons. <leader> has a list, begun by <old>, of where each piece belongs.
    want: Everything put back. Each thing restored mends something far off, and they have seen a dry river run for the sake of one earring.
    dealing: They ask to see the party's finds, and know the story of each. For one given up they grant a night's sleep that heals all wounds. They never steal.
    doing: [Setting a jewel in a statue's eye, Reading down a very long scroll, Listening for what has changed]
    clues: [A gold cup standing untouched in a niche, Deep footprints going in and shallow ones coming out]
    fresh-clues: [A chime of heavy metal in sacks, A sudden sense of something set right]
  - name: the Giant's Children
    tone: wondrous
    seen: Foundlings of all sizes in coats cut from one glove. <leader> wears a wedding ring as a belt, and was the first that she picked up.
    want: The stolen heart of the giantess who reared them. She lies as a ridge of hills until it is found, and it is heard beating under one dungeon after another.
    dealing: They share food without being asked, and fear nothing large. They will lift, dig or hold a rope for anyone who has felt a pulse in the ground.
    doing: [Lying in a row with their ears to the earth, Singing a very slow lullaby, Rolling a boulder aside with levers]
    clues: [A rope plaited from three grey hairs, A thimble used as a cooking pot]
    fresh-clues: [Stamping in a slow double beat, Voices calling for their mother]
  - name: the Edge Walkers
    tone: wondrous
    seen: Sunburnt strangers paying out a silver thread behind them. <leader> was born on the march, as were nine leaders before.
    want: To go once round the world and tie the ends, so that it will hold. The line must be straight, and here it runs through the dungeons.
    dealing: They tell of countries that nobody has heard of, and ask what lies ahead. An ear laid to the thread hears any place that it has passed. They kill to keep it from being cut.
    doing: [Sighting on a star by daylight, Splicing in a new reel, Feeling a tremor come down the line]
    clues: [A silver thread running out of sight both ways, A sandal of unknown hide]
    fresh-clues: [A thread humming, The tick of a great reel]
