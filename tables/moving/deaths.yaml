successions:
  - id: chosen-at-the-grave
    tone: plain
    needs: [ruler]
    deed: The householders of <town> meet before <last> is cold, and choose <heir>, who has offended the fewest of them.
    sign: <last> is dead, and <heir> rules in <town.name>.
  - id: named-in-the-will
    tone: plain
    needs: [ruler]
    deed: The will of <last> leaves <town> to <heir>. The name is written over another, which has been scraped away, and one witness remembers it.
    sign: <town.name> has passed to <heir>, by the will of <last>, who is dead.
  - id: won-by-one-bean
    tone: plain
    needs: [ruler]
    deed: <town> votes with beans in a jar, and <heir> follows <last> by a single bean. There were two more beans than voters.
    sign: <last> is dead, and <town.name> has chosen <heir> by one vote. Half of the place stayed away from the feast.
  - id: holds-it-for-the-heir
    tone: plain
    needs: [ruler]
    deed: <heir> takes charge of <town> until the next of kin of <last> can be fetched from abroad. The letter has not been sent.
    sign: <last> is dead. <heir> governs <town.name>, and keeps an empty chair for the rightful heir.
  - id: pays-the-debts
    tone: plain
    needs: [ruler]
    deed: <last> proves to have owed money all over <town>. <heir> pays it, and is given the office. The money was borrowed, and the lender will want favours.
    sign: <last> died in debt. <heir> has paid it off, and rules <town.name>.
  - id: kept-things-going
    tone: plain
    needs: [ruler]
    deed: While the chief families of <town> dispute who shall follow <last>, <heir> sets the watch and shares out the water. By the time they agree, nobody is listening.
    sign: Since <last> died, people in <town.name> have taken their troubles to <heir>, who is now called its ruler.
  - id: three-claimants
    tone: grim
    needs: [ruler]
    deed: Three people claim <town> after <last>. They dine together to settle it, and only <heir> is well the next day. The cook has run away.
    sign: <heir> rules in <town.name>. <last> is dead, and so are both of the others who hoped to follow.
  - id: household-follows
    tone: grim
    needs: [ruler]
    deed: <heir> takes <town>, and walls up the servants of <last> in their old quarters for having outlived their ruler. A neighbour passes water through a chink.
    sign: <last> is dead, and <heir> rules in <town.name>. The old servants have been walled up, and nobody may take bread down that lane.
  - id: the-swarm-settles
    tone: wondrous
    needs: [ruler]
    deed: The bees of <town> leave their hives when <last> dies, and settle on <heir> from head to foot. They will do the same to the next, whoever is ruling then.
    sign: <last> is dead. <heir> walked through <town.name> in a living coat of bees, unstung, and is its ruler.
  - id: the-shadow-passes
    tone: wondrous
    needs: [ruler]
    deed: The shadow of <last> comes to <town> alone, goes from door to door, and lies down at the feet of <heir>. It points at things that it remembers.
    sign: <last> is dead, and <heir>, who rules in <town.name> now, has two shadows.
  - id: left-the-room
    tone: wry
    needs: [ruler]
    deed: Nobody in <town> wants to follow <last>. <heir> steps out of the meeting for a moment, and is elected unanimously.
    sign: <last> is dead. <heir> rules in <town.name>, and has asked for a recount.
  - id: fits-the-robe
    tone: wry
    needs: [ruler]
    deed: <town> had only just paid for new robes for <last>, and will not go to the expense again. They fit <heir>.
    sign: <last> is dead. After a search conducted with a tape measure, <heir> rules in <town.name>.
  - id: keys-given-up
    tone: plain
    needs: [deposed]
    deed: <last> gives up the keys of <town>, all but one. <heir> has them now, and has not yet found which door is wanting.
    sign: <last> has fallen, and <heir> rules in <town.name>.
  - id: the-empty-chest
    tone: plain
    needs: [deposed]
    deed: <heir> replaces <last> as ruler of <town>, opens the common chest before witnesses, and finds it full of sand. It has been so for three reigns.
    sign: <heir> rules <town.name> in place of <last>, and has begun by asking every house for a loan.
  - id: sworn-to-terms
    tone: plain
    needs: [deposed]
    deed: "<town> accepts <heir> in place of <last>, on terms: no new dues, and no hanging without a meeting. Anything harder will have to be done by outsiders."
    sign: <last> is out. <heir> rules in <town.name>, under a list of promises that is nailed to the door.
  - id: old-friends-wait
    tone: plain
    needs: [deposed]
    deed: <heir> has the office in <town>, but the old servants still take every order to the friends of <last> before they obey it.
    sign: <heir> has replaced <last> in <town.name>. Some there have turned their cups upside down, and will not drink the new ruler's health.
  - id: name-forbidden
    tone: grim
    needs: [deposed]
    deed: <heir> becomes ruler of <town>, and has every household come forward in turn to accuse <last> of something. The two that refuse lose their roofs.
    sign: <heir> rules in <town.name>. It is a flogging to speak well of <last> there.
  - id: the-spring-moves
    tone: wondrous
    needs: [deposed]
    deed: When <heir> follows <last> in <town>, the spring that has always risen at the ruler's door dries up. It breaks out again under the new ruler's bed.
    sign: <last> has fallen, and <heir> rules in <town.name>. Sweet water is running from under the new ruler's door.
  - id: judgments-undone
    tone: grim
    needs: [deposed]
    deed: <heir> begins in <town> by freeing everyone whom <last> condemned. One was condemned justly, and remembers the witnesses.
    sign: <heir> rules <town.name> in place of <last>, and has emptied the lock-up. One family has since left by night.
  - id: same-speech
    tone: wry
    needs: [deposed]
    deed: <heir> replaces <last> in <town>, and promises a clean break with the past. The speech was found in a drawer, and the older people join in at the end.
    sign: <last> is out and <heir> is in at <town.name>. The name over the door has been changed, using most of the same nails.
  - id: counts-the-spoons
    tone: plain
    needs: [deposed]
    deed: <heir> replaces <last> as ruler of <town>, and has everything in the ruler's house counted. There is one bed more than the household needed, and it is warm.
    sign: <heir> rules in <town.name> in place of <last>, and has had all the locks changed.
  - id: dues-forgiven
    tone: plain
    needs: [deposed]
    deed: <heir> replaces <last> as ruler of <town>, and forgives a year's dues to be liked. There is now nothing to pay the watch.
    sign: <heir> has replaced <last> in <town.name>, and has let everyone off their dues. The watch is looking for other work.
  - id: asks-by-night
    tone: plain
    needs: [deposed]
    deed: <heir> replaces <last> as ruler of <town>, with no notion how it is done. A servant goes to the old ruler every night with a list of questions.
    sign: <heir> rules in <town.name> now. People say that the judgements sound very like those of <last>.
  - id: old-bargains-void
    tone: plain
    needs: [deposed]
    deed: <heir>, the new ruler of <town>, declares void every bargain that <last> made. One was with something that comes once a year to be paid.
    sign: <heir> rules in <town.name>, and will honour no promise made by <last>. The old people are uneasy.
  - id: half-the-watch
    tone: plain
    needs: [deposed]
    deed: <heir> succeeds <last> as ruler of <town>. Half of the watch will not take the new oath, and go off with their weapons.
    sign: <heir> rules in <town.name> in place of <last>, and is hiring guards, with no questions asked.
  - id: kin-in-every-post
    tone: plain
    needs: [deposed]
    deed: <heir> replaces <last> as ruler of <town>, and gives every post to a cousin. The one who used to look after the well has left without explaining it.
    sign: <last> is out, and <heir> rules in <town.name>. Everyone in office there has the same nose.
  - id: tastes-nothing
    tone: grim
    needs: [deposed]
    deed: <heir>, the new ruler of <town>, has seen how <last> fell, and trusts nobody. A different neighbour is fetched each day to taste the food.
    sign: <heir> rules in <town.name> after <last>, and sleeps in a different house each night, having turned out the family.
  - id: the-box-for-names
    tone: grim
    needs: [deposed]
    deed: <heir> replaces <last> as ruler of <town>, and hangs up a box for the names of the disloyal. It is full by evening.
    sign: <heir> has replaced <last> in <town.name>. Neighbours there have stopped speaking, and three houses are boarded up.
  - id: the-bell-falls-silent
    tone: wondrous
    needs: [deposed]
    deed: The bell of <town> has rung by itself for every new ruler. When <heir> follows <last>, it rings instead at the door of a goose girl.
    sign: <heir> rules in <town.name> in place of <last>. A goose girl there has been advised to travel.
  - id: feels-the-bounds
    tone: wondrous
    needs: [deposed]
    deed: <heir> replaces <last> as ruler of <town>, and from that hour feels every footstep within its bounds. Something under the east field is pacing.
    sign: <heir> rules in <town.name> in place of <last>, and knows of each visitor before the dogs do.
  - id: takes-the-chair
    tone: plain
    needs: [leader]
    deed: <heir> calls <us> together, goes through the plans of <last>, and swears to finish them.
    sign: <last> is dead. <us> follow <heir> now.
  - id: knows-where-it-is
    tone: plain
    needs: [leader]
    deed: Only <heir> knows where <last> kept the common purse, and so <us> have a new leader. <heir.first> visits it alone, once a month.
    sign: <heir> leads <us> since the death of <last>, and has paid everyone a month in advance.
  - id: a-year-on-trial
    tone: plain
    needs: [leader]
    deed: <us> give <heir> the place of <last> on trial. <heir.first> needs a success that can be shown, and will deal with anyone to get it.
    sign: <last> is dead. <heir> speaks for <us>, with two of their elders always standing by.
  - id: walks-the-round
    tone: plain
    needs: [leader]
    deed: <heir> goes on foot to each of <us> with the news of <last>, and has every oath before anyone thinks to call a meeting. Several were promised the same reward.
    sign: <heir> has been seen on every road, in mourning for <last>, and now leads <us>.
  - id: the-sealed-orders
    tone: plain
    needs: [leader]
    deed: <last> left sealed orders, which name <heir> to lead <us>. There was a second page, which <heir.first> did not read out and has not burnt.
    sign: <us> have opened the last orders of <last>, who is dead, and obey <heir>.
  - id: blames-the-guard
    tone: grim
    needs: [leader]
    deed: <heir> takes command of <us>, and has the three who were closest to <last> strangled for failing in their care. There was a fourth, who is running.
    sign: <last> is dead. <heir> leads <us>, and three of their oldest members have not been seen since.
  - id: hand-in-the-coals
    tone: grim
    needs: [leader]
    deed: <us> choose whoever can hold a hand longest in the mourning fire of <last>. <heir> wins, and is hiding how badly the arm has turned.
    sign: <last> is dead. <heir> leads <us>, and wears one glove.
  - id: the-one-dream
    tone: wondrous
    needs: [leader]
    deed: On one night, all of <us> dream that <last> hands a lamp to <heir>, who wakes holding it. It dims when they stray from the old purpose.
    sign: <last> is dead. <us> follow <heir>, who carries a lamp that is never filled.
  - id: voice-inherited
    tone: wondrous
    needs: [leader]
    deed: <heir> wakes with the voice of <last>, and <us> obey it from habit. In sleep it says things that only the dead leader knew.
    sign: <last> is dead, and <heir> leads <us>. Those who hear the orders through a door swear that nothing has changed.
  - id: acting-leader
    tone: wry
    needs: [leader]
    deed: <us> resolve that <last> is irreplaceable, and remains leader. <heir> does the work, and must put every decision to a hat on a chair.
    sign: <last> is dead, but has not been allowed to resign. <heir> leads <us> in the meantime.
splits:
  - id: the-unreconciled
    tone: plain
    name: the Unreconciled
    deed: <rebel> will not kneel to <heir>, and walks out of <us> with a third of their people, as the Unreconciled.
    sign: <us> have split. Those who follow <rebel> wear their badge upside down.
    want: To see <heir> brought down, and the work of <last> done as it was meant.
  - id: the-first-sworn
    tone: plain
    name: the First Sworn
    deed: <heir> promotes newcomers, and the oldest members of <us> leave with <rebel>. The First Sworn are few and grey, and know every hiding place.
    sign: The veterans of <us> have gone off with <rebel>, and call themselves the First Sworn.
    want: The places and honours that <last> promised them, and every newcomer turned out of <us>.
  - id: the-half-share
    tone: plain
    name: the Half Sharers
    deed: <rebel> asks <heir> for half of all that <us> own, is refused, and leaves by night with what the Half Sharers can carry.
    sign: <rebel> has left <us> with six loaded mules. Those who went along are known as the Half Sharers.
    want: The rest of their half, which they have listed, and which <heir> keeps under guard.
  - id: the-open-palms
    tone: plain
    name: the Open Palms
    deed: <rebel> says that the quarrels of <us> have cost enough lives, and leads out all who agree. The Open Palms take with them a list of everyone who was wronged.
    sign: Some of <us> have left with <rebel>, as the Open Palms, and are knocking at old enemies' doors.
    want: To make peace with all whom <us> have harmed, by handing over <heir> if need be.
  - id: the-outliers
    tone: plain
    name: the Outliers
    deed: Those of <us> who served far from home had no voice in choosing <heir>. They stop sending in what they gather, and follow <rebel> as the Outliers.
    sign: The outlying bands of <us> answer only to <rebel> now, and are called the Outliers.
    want: A stronghold of their own, and the messengers of <heir> kept off the roads.
  - id: the-young-hands
    tone: plain
    name: the Young Hands
    deed: <rebel> finds <heir> too slow, and the youngest of <us> think so too. The Young Hands leave with plenty of weapons and no food.
    sign: The young people of <us> have run off with <rebel>. They call themselves the Young Hands, and are buying on credit.
    want: To do in one season what <us> have talked of for years, and be seen doing it.
  - id: the-ash-eaters
    tone: grim
    name: the Ash Eaters
    deed: <rebel> and a score of <us> eat the ashes of the bed of <last>, and swear to take no joy until the death is paid for. They hold that <heir> wished for it.
    sign: <rebel> has broken with <us>. The Ash Eaters, who went too, have grey mouths and do not return a greeting.
    want: A life for every year that <last> lived, and that of <heir> to finish.
  - id: the-struck-off
    tone: grim
    name: the Struck Off
    deed: <heir> turns the sick and maimed out of <us> to save their keep. <rebel> goes with them, and they call themselves the Struck Off.
    sign: <us> have cast out their sick. <rebel> leads them along the roads, as the Struck Off, and they have stopped begging.
    want: Shelter, taken from whoever has it, and for <heir> to live one year as they do.
  - id: the-listeners
    tone: wondrous
    name: the Listeners at the Well
    deed: <rebel> hears <last> speaking from the bottom of a well, and the orders are not those of <heir>. Part of <us> go to listen, and do not come back.
    sign: <rebel> has left <us> with the Listeners at the Well, who lower a lamp into every shaft that they pass.
    want: To find the water from which <last> is calling, and let down a long enough rope.
  - id: the-crane-followers
    tone: wondrous
    name: the Crane Followers
    deed: A grey crane stands three days at the door of <rebel>, wearing the ring of <last>. When it walks away, a third of <us> go after it as the Crane Followers.
    sign: <us> are divided. <rebel> and the Crane Followers go wherever a certain bird goes, at its pace.
    want: To set the crane in the seat of <heir>, and guard it until it speaks.
  - id: the-originals
    tone: wry
    name: the Originals
    deed: <rebel> announces that <heir> and everybody else have broken away from <us>, leaving only a loyal fifteen. These are the Originals, and have had to move out.
    sign: <rebel> and the Originals deny having left <us>. They say that it was the other way about.
    want: The name, the banner and the good cooking pot, all now wrongfully held by <heir>.
  - id: the-lower-table
    tone: wry
    name: the Lower Table Company
    deed: At the funeral dinner of <last>, <heir> seats <rebel> by the door. Everyone at that end leaves <us> before the pudding, as the Lower Table Company.
    sign: <us> have split over a matter of principle. <rebel> and the Lower Table Company took their chairs with them.
    want: To give a dinner that <heir> is compelled to attend, and to do the seating.
revenges:
  - id: sells-the-house
    tone: plain
    deed: <avenger>, who loved <dead>, has sold everything and hired four hard men to find the killers.
    sign: Someone called <avenger> is asking in <town.name> who was with <dead> at the end.
  - id: a-price-subscribed
    tone: plain
    needs: [ruler]
    deed: <avenger> goes round <town> with a bowl, and raises <coins 200> for proof of who killed <dead>. Two false witnesses are already rehearsing.
    sign: <town.name> has put up a reward for the killers of <dead>. <avenger> holds the purse.
  - id: every-stranger-sworn
    tone: plain
    needs: [ruler]
    deed: <avenger>, who kept the door for <dead>, has every stranger in <town> say where they were that day. The answers are written down and checked by riders.
    sign: Visitors to <town.name> are being questioned about the death of <dead>, one at a time, by <avenger>.
  - id: one-a-month
    tone: grim
    needs: [ruler]
    deed: <avenger> has seized three vagrants in <town> for the death of <dead>, knowing them innocent. The gallows goes up slowly, to see whether the guilty can bear it.
    sign: Three vagrants are to hang in <town.name> for the death of <dead>. <avenger> will free them if anyone confesses.
  - id: the-bell-knows
    tone: wondrous
    needs: [ruler]
    deed: <avenger> melts the chain of office of <dead> into a handbell, and carries it about <town> and its roads. It will sound only within ten paces of the killer.
    sign: <avenger> walks the roads of <town.name>, swinging a bell for <dead> that makes no sound.
  - id: the-inquiry
    tone: wry
    needs: [ruler]
    deed: <avenger> opens an inquiry in <town> into the death of <dead>, and has cleared sixty people in alphabetical order. The method is slow, but will get there.
    sign: <avenger> is eliminating suspects in the death of <dead>. Everyone in <town.name> up to the letter G may now leave.
  - id: three-sworn
    tone: plain
    needs: [leader]
    deed: <avenger> and two others take leave of <us>, and swear in <town> not to sleep under a roof until <dead> is avenged. They are good trackers, and begin where it happened.
    sign: Three of <us> sleep in the street at <town.name>, for an oath made over <dead>. <avenger> asks the questions.
  - id: hires-on
    tone: plain
    needs: [leader]
    deed: <avenger> puts off the badge of <us>, and looks for work in <town> as a porter to armed travellers, to hear who boasts about <dead>.
    sign: <us> have held a wake for <dead> in <town.name>, and say that they will take the matter no further.
  - id: watches-the-dealers
    tone: plain
    needs: [leader]
    deed: <avenger> has given every dealer in <town> a list of what <dead> owned. Whoever sells any of it is followed by six of <us>.
    sign: <us> are buying back the belongings of <dead> in <town.name>, and pay well to learn where each was got.
  - id: the-wrong-door
    tone: grim
    needs: [leader]
    deed: <avenger> of <us> has a list of all who might have killed <dead>, and no way to choose. The first, a carter of <town>, gave four more names before he died.
    sign: A carter has been found dead outside <town.name>, with the name of <dead> on a board round his neck, and the figure 1.
  - id: the-named-arrow
    tone: wondrous
    needs: [leader]
    deed: <avenger> of <us> binds a hair of <dead> to an arrow and looses it from <town>. It flies a bowshot towards the killer each dawn, and is followed.
    sign: An arrow rises from the ground near <town.name> every dawn, and flies on. Mourners for <dead> walk behind it.
  - id: revenge-by-rota
    tone: wry
    needs: [leader]
    deed: <us> vow to avenge <dead>, and draw up a rota. <avenger> of <town> has been covering everyone else's turns, and now bears the killers a personal grudge.
    sign: <us> will not rest until <dead> is avenged. Information may be left in <town.name>, mornings only.
  - id: kin-from-away
    tone: plain
    needs: [commoner]
    deed: <avenger>, a cousin of <dead>, comes to <town> with a bow and a season's leave. <avenger.first> would take the truth and <price 100> for the family, but will not ask twice.
    sign: <avenger> has come to <town.name> to settle the affairs of <dead>, and practises at a mark every evening.
  - id: the-friend-at-the-inn
    tone: plain
    needs: [commoner]
    deed: <avenger> owed <dead> a life, and is no fighter. <avenger.he> stands drinks in <town>, matches one traveller's tale against another, and will take the result to the law.
    sign: Anyone with a tale about <dead> can drink free in <town.name>. <avenger> is paying.
  - id: the-ballad
    tone: plain
    needs: [commoner]
    deed: <avenger> makes a song about the death of <dead>, and teaches it to every carrier in <town>. Each fact that comes back is added, and the last verse waits for a name.
    sign: They are singing a lament for <dead> in <town.name>. It grows longer every week.
  - id: the-patient-cook
    tone: grim
    needs: [commoner]
    deed: <avenger>, whom <dead> kept from starving, has taken work in a kitchen in <town> where travellers eat. The poison is bought. A likely guess will be enough.
    sign: Someone in <town.name> lays a place for <dead> every night. Dogs have been dying behind the kitchens there.
  - id: the-unlaid-footprints
    tone: wondrous
    needs: [commoner]
    deed: <avenger> sets the shoes of <dead> on the road outside <town>, and asks them to find the killer. They walk a mile each night, and <avenger.he> keeps up.
    sign: A pair of empty shoes has been met on the road near <town.name>. They belonged to <dead>.
  - id: the-creditor
    tone: wry
    needs: [commoner]
    deed: <dead> died owing <price 60> to <avenger> of <town>. <avenger.first> holds that the debt passes to the killer, and is harder to shake off than any mourner.
    sign: <avenger> of <town.name> is inconsolable over <dead>, and can give the exact figure.
takeovers:
  - id: bones-swept-out
    tone: plain
    never: [water]
    seen: The leavings of the last tenants have been pushed into a heap, and there are new marks over the old.
    text: <them> have moved in, and are on their guard, having seen what became of those before them.
  - id: overflow
    tone: plain
    needs: [neighbours]
    never: [water]
    seen: A fresh trail comes in from one side, worn by going to and fro.
    text: <them> have spread here from <from>. If they are hard pressed they fall back there, and lead any pursuit to the rest.
  - id: driven-out-by-their-own
    tone: plain
    needs: [neighbours]
    never: [water]
    seen: Something has been dragged in, with many halts on the way.
    text: <them> were driven out of <from> by their own kind. They will not go to its aid, and would follow anyone who was going to attack it.
  - id: long-coveted
    tone: plain
    needs: [neighbours]
    never: [water]
    seen: Every mark that the old tenants left has been scored out or fouled.
    text: <them> from <from> had long wanted this place. They will not give up a foot of it, nor chase anyone beyond it.
  - id: the-outpost
    tone: plain
    needs: [neighbours]
    never: [water, underground]
    seen: A patch has been worn bare at the spot with the longest view.
    text: <them> keep watch here for the rest at <from>. At the first alarm one makes off that way, and can be cut off.
  - id: two-homes
    tone: plain
    needs: [neighbours]
    never: [water, underground]
    seen: A new path runs off across country, as straight as the ground allows.
    text: <them> hold both this place and the way to <from>. They go over at dusk, and leave it empty for an hour.
  - id: next-door
    tone: plain
    needs: [neighbours, underground]
    seen: The dust at the threshold has been swept aside in a wide curve.
    text: <them> have pushed in from <from>. A loud noise in either place brings those in the other in 1d4 rounds.
  - id: came-for-the-dead
    tone: grim
    needs: [neighbours]
    never: [water]
    seen: The old stains have been scraped away, down to the grain of the ground.
    text: <them> came from <from> for what was left lying here. They have learnt what follows armed strangers about, and will trail the party at a distance.
  - id: put-out-to-die
    tone: grim
    needs: [neighbours]
    never: [water]
    seen: There is a sweetish smell, and a grey smear along the way in.
    text: <them> carry a rot, and were forced out of <from>. Whoever handles one must <save con> or recover no <term hp> for a week.
  - id: called-by-the-note
    tone: wondrous
    needs: [neighbours]
    never: [water]
    seen: A low note hangs in the air, and grit creeps into rings on the ground.
    text: The place began to sound when it was emptied, and <them> came from <from> to hear. They harm nobody who hums the same note.
  - id: roots-led-them
    tone: wondrous
    needs: [neighbours, underground]
    seen: A thread of pale fungus has come in along the floor, and glows where it has been touched.
    text: <them> followed the thread from <from>. It brightens along its whole length when they move, and when anyone else does.
  - id: the-better-address
    tone: wry
    needs: [neighbours]
    never: [water]
    seen: The rubbish of the old tenants has been thrown out, and very similar rubbish brought in.
    text: <them> have moved up in the world from <from>. They attack their old companions on sight, in preference to anyone else.
  - id: the-draught
    tone: wry
    needs: [neighbours, underground]
    seen: One corner is crowded with marks. The rest of the floor is untouched.
    text: <them> left <from> to get out of a draught, and have found the one warm spot here. None will be first to leave it, even to fight.
  - id: footsore
    tone: plain
    needs: [strangers]
    never: [water, underground]
    seen: A straggling trail comes in from far off. None goes out.
    text: <them> have come a long way, and are spent. They give ground to a bold front, but will fight to the last if the way out is blocked.
  - id: not-yet-explored
    tone: plain
    needs: [strangers]
    never: [water]
    seen: New marks cluster near the way in, and go no further.
    text: <them> are newly come, and know only the front of the place. Anyone who has been here before has <term advantage> to surprise them.
  - id: a-second-way
    tone: plain
    needs: [strangers]
    never: [water, underground]
    seen: Fresh earth has been thrown up, some way off to one side.
    text: <them> have settled here and made a second way out. They use it to come round behind anyone who lingers at the first.
  - id: followed-the-party
    tone: plain
    needs: [strangers]
    never: [water]
    seen: The traces of the last visitors can still be made out. Something has gone over each one.
    text: <them> found this place by following those who emptied it, and know their traces. They hide from those, and stand up to anyone else.
  - id: up-from-below
    tone: plain
    needs: [strangers, underground]
    seen: A crack at the foot of the wall has been forced wider, and breathes cold air.
    text: <them> have come up through the crack, which has fallen in behind them. They are looking for another way down, and go through any door that is left open.
  - id: wedged-in
    tone: plain
    needs: [strangers, underground]
    seen: Rubble has been shoved across the way in, to knee height.
    text: <them> have holed up here, in fear of the rest of the place. The rubble clatters if it is crossed in haste, and they do not pursue.
  - id: fleeing-worse
    tone: grim
    needs: [strangers]
    never: [water]
    seen: The marks at the way in are deep and crowded, and all point inward.
    text: <them> are what is left of a far larger band. All bear the same wound, and they face the way they came. A loud noise from that side routs them.
  - id: brought-a-captive
    tone: grim
    needs: [strangers]
    never: [water, underground]
    seen: Among the new marks are those of one bare human foot, and a stick.
    text: <them> have moved in. A lost drover has crept after them for weeks, living on what they leave, and cries a warning if they are threatened.
  - id: hate-the-light
    tone: grim
    needs: [strangers, underground]
    seen: Every lamp bracket and bright surface has been smeared with filth.
    text: <them> were shut in the dark somewhere for years, and have got this far. They go for whoever holds a light, and lose interest when it is out.
  - id: came-with-the-moths
    tone: wondrous
    needs: [strangers]
    never: [water, underground]
    seen: White moths cover everything, and open and close their wings together.
    text: <them> arrived with the moths, which have travelled with them from another country. The moths rise at a stranger's step, unless it is raining or the stranger is dusted with flour.
  - id: out-of-the-wall
    tone: wondrous
    needs: [strangers, underground]
    seen: A painted procession has come up through the damp on one wall. There are gaps in it.
    text: <them> have stepped out of the painting, and still smell of lime. Any that is driven against its own gap is paint again.
  - id: the-lingering-shape
    tone: wry
    needs: [strangers]
    never: [water]
    seen: Everything has been shifted a little to the left, and some of it shifted back.
    text: <them> have moved in, and cannot settle who has which corner. Anything tossed among them starts the dispute again for 1d4 rounds.
  - id: new-in-the-water
    tone: plain
    where: [water]
    seen: The water is clouded again, and the small fish have gone.
    text: <them> have taken the place over. They go to look at any splash, all together, and leave it unguarded.
  - id: wreckage-gathers
    tone: grim
    where: [water]
    seen: Broken planks turn slowly on the water. The breaks are fresh.
    text: <them> have moved in, and have already had one boat. They wait until an oar or a hand is put over the side.
  - id: lit-from-below
    tone: wondrous
    where: [water]
    seen: After dark the water burns green wherever anything moves in it.
    text: <them> have come, and the light came with them. It shows where each one is, and does the same for a swimmer.
fates:
  - id: chimneys-standing
    tone: plain
    needs: [burnt]
    text: Hearths stand in rows in the ash, each with its pot. The well has been covered with a door.
  - id: names-on-the-wall
    tone: plain
    needs: [burnt]
    text: One wall is standing. The living have written on it in charcoal where they have gone, and whom they are looking for.
  - id: one-house-spared
    tone: plain
    needs: [burnt]
    text: The streets are pale lines between black heaps. One shed was missed by the fire, and someone has been sleeping in it.
  - id: the-barred-door
    tone: grim
    needs: [burnt]
    text: The largest building burnt with its doors shut. The bar is still in its brackets, on the outside.
  - id: swallows-remember
    tone: wondrous
    needs: [burnt]
    text: Nothing stands above knee height. At dusk the smoke gathers into the shapes of the houses, and birds try to land on the eaves.
  - id: buckets-saved
    tone: wry
    needs: [burnt]
    text: All is ash, except for twelve fire buckets, which were carried to safety at the first alarm.
  - id: doors-tied-shut
    tone: plain
    needs: [abandoned]
    text: Every door is tied shut from outside. Cats have the street, and the gardens have gone to seed.
  - id: too-heavy-to-carry
    tone: plain
    needs: [abandoned]
    text: "The way out is lined with what proved too heavy: a loom, then a quern, then a cradle. The houses stand open behind them."
  - id: roof-beams-taken
    tone: plain
    needs: [abandoned]
    text: The people took their doors and roof beams with them. The walls stand open to the sky, and the well rope has been left coiled for whoever comes.
  - id: left-in-bed
    tone: grim
    needs: [abandoned]
    text: The houses are stripped bare. In one, a bed has been drawn up to the window, with a jug and a week's bread in reach. Someone is still under the blanket.
  - id: sounds-stay-on
    tone: wondrous
    needs: [abandoned]
    text: "Nobody is left, but the sounds of the place keep their hours: the well chain at dawn, a hammer at noon, children called in at dusk."
  - id: back-shortly
    tone: wry
    needs: [abandoned]
    text: Weeds fill the street, and a goat looks out of the best bedroom. A slate on one door says "Back shortly".
  - id: low-cairn
    tone: plain
    needs: [grave]
    never: [water]
    text: The ground is trampled and the place is quiet. A low cairn has been raised to one side, with a pair of shoes on it.
  - id: board-with-no-name
    tone: plain
    needs: [grave]
    never: [water]
    text: There is a new grave here, marked with a board. Whoever dug it did not know the name, and has drawn the face.
  - id: float-and-wreath
    tone: plain
    where: [water]
    needs: [grave]
    text: A float has been anchored here, with a wreath tied to it. Passing boats ship their oars.
  - id: dug-too-shallow
    tone: grim
    needs: [grave]
    never: [water]
    text: Someone was buried here in haste, and not deeply enough. A sleeve has been pulled out into the daylight.
  - id: unweathered-shape
    tone: wondrous
    needs: [grave]
    never: [water]
    text: Small blue flowers have come up in the shape of a person lying down. They grow nowhere else, and are warm.
  - id: epitaph-ran-out
    tone: wry
    needs: [grave]
    never: [water]
    text: A grave has been made here. The epitaph begins in large, confident letters, and finishes down the side.
