rulers:
  - id: hanged-friend-hoarding
    job: reeve
    text: <them> hanged a friend for hoarding in a famine, and has eaten alone ever since. Pays <coins 30> to outsiders who will carry food to the orphans without saying who sent it.
    needs: [small]
  - id: nineteen-inherited-title
    job: elder
    text: <them> is nineteen, and inherited the title with its false beard. Wants to be taught to fight, in secret, and offers a house for the season.
    needs: [small]
  - id: impounds-anything-strays
    job: hayward
    text: <them> impounds anything that strays, including guests, at <coins 5> a head. Waives it for those who bring news of <lair>, <lair.way>.
    needs: [small]
    cast: {lair: lair}
  - id: governs-lord-died
    job: bailiff
    text: <them> governs for a lord who died years ago, and forges his letters. Will pay <coins 100> to a stranger who can impersonate him for one dinner.
    needs: [small]
  - id: may-decide-nothing
    job: speaker
    text: <them> may decide nothing until every adult has spoken, so hires strangers for anything urgent. Pays <coins 20> a day, and will publicly deplore the result.
    needs: [small]
  - id: owns-suit-armour
    job: squire
    text: <them> owns one suit of armour and wears it for all business. Longs to be asked on an expedition, would pay <coins 80> for the honour, and faints at blood.
    needs: [small]
  - id: goes-down-well
    job: well-warden
    text: <them> goes down the well each new moon to pay the thing that keeps it sweet, a blind white eel. Is getting too old for the rope, and offers <coins 40> to a deputy.
    needs: [small]
    never: [wet]
  - id: named-everyone-still
    job: godparent
    text: <them> named everyone here and still addresses them as infants. Gives free beds to adventurers who promise to turn away any local child asking to join them.
    needs: [small]
  - id: reported-same-quiet
    job: constable
    text: <them> has reported the same quiet week for eleven years, to a capital that never replies. Pays <coins 25> a time to have bodies, monsters and heroes moved over the boundary.
    needs: [small]
  - id: feasts-comers-nearly
    job: thane
    text: <them> feasts all comers and is nearly ruined by it. Expects a gift in return, and will arm six cousins for anyone whose gift exceeds <coins 200>.
    needs: [small]
  - id: drew-black-bean
    job: lot-holder
    text: <them> drew the black bean and must rule until somebody else does. Anyone who stays a month must draw, so strangers are offered <coins 50> to stop on.
    needs: [small]
  - id: rules-because-everyone
    job: miller
    text: <them> rules because everyone is in debt for flour. Will forgive a family's whole account, and lend its strongest child, for a true map of <dungeon>, <dungeon.way>.
    needs: [small]
    cast: {dungeon: dungeon}
  - id: came-sack-place
    job: captain
    text: <them> came to sack the place, and stayed to fix the drains. Fears old comrades will hear of it, and pays <coins 60> to have dreadful rumours spread in <other>.
    needs: [small]
    cast: {other: settlement}
  - id: renews-boundary-stones
    job: bound-keeper
    text: <them> renews the boundary stones each month with a cut thumb, believing that this alone keeps plague away. Is growing pale, and pays <coins 10> to each stranger who will give blood instead.
    needs: [small]
  - id: keeps-packed-cart
    job: steward
    text: <them> keeps a packed cart by the door and drills everyone in running away. Pays <coins 15> for each honest report of what is within a day's walk.
    needs: [small]
  - id: brought-thirty-new
    job: patron
    text: <them> brought thirty new settlers here and has buried twelve, and lies awake over it. Offers <coins 10> a head for newcomers, and tells each of them the truth first.
    needs: [small]
  - id: opened-gates-besieger
    job: mayor
    text: <them> opened the gates to a besieger, saved every life, and is spat at for it. Has had three threats this month, from a dead captain's son, and pays <coins 150> to have them end without blood.
    needs: [large]
  - id: holds-court-horseback
    job: margrave
    text: <them> holds court on horseback and hears only petitioners who keep up. Will give a warhorse for the head of <beast>, <beast.way>.
    needs: [large]
    cast: {beast: great-lair}
  - id: taxes-treasure-tenth
    job: chancellor
    text: <them> taxes treasure at a tenth, but exempts anything given to the civic museum. Donors of <coins 500> or more cannot be arrested before noon.
    needs: [large]
  - id: rules-heir-now
    job: regent
    text: <them> rules for an heir who is now forty and still kept at lessons. Pays <coins 200> for a new tutor, preferably one who takes pupils somewhere dangerous.
    needs: [large]
  - id: licenses-adventurers-sincerely
    job: provost
    text: <them> licenses adventurers at <coins 10> each, and sincerely mourns them. The licence buys one rescue attempt, sent ten days after the date written on it.
    needs: [large]
  - id: posted-disgrace-needs
    job: governor
    text: <them> was posted here in disgrace and needs a triumph to get home. Pays <coins 300> for sole credit for any famous deed, and supplies the ballad.
    needs: [large]
  - id: recognises-work-done
    job: guildmaster
    text: <them> recognises no work done without an apprenticeship, monster-killing included. Sells masterships at <coins 100>, and sends masters every paying job first.
    needs: [large]
  - id: sentences-ell-knotted
    job: high judge
    text: <them> sentences by the ell, on a knotted cord, and never forgets a face. Releases any prisoner to a party bound for <dungeon>, <dungeon.way>, against <coins 50> bail.
    needs: [large]
    cast: {dungeon: dungeon}
  - id: stores-ten-year
    job: castellan
    text: <them> has stores for a ten-year siege and serves the oldest first. Pays <coins 150> to anyone who can break into the keep and explain how.
    needs: [large]
  - id: sells-pardons-advance
    job: prelate
    text: <them> sells pardons in advance, at <coins 50> a sin, and the courts honour them. Wants back a blank one, signed, which is now somewhere in <other>.
    needs: [large]
    cast: {other: settlement}
  - id: alone-knows-vault
    job: treasurer
    text: <them> alone knows that the vault is empty. Offers adventurers free, guarded storage for their treasure, and a tenth in interest, paid from the next party's deposit.
    needs: [large]
  - id: child-held-hostage
    job: consul
    text: <them> has a child held hostage by a foreign prince, and reads every letter standing up. Must send <coins 2000> a year, and lends soldiers' gear to any party that will pay a fifth of its finds.
    needs: [large]
  - id: lost-army-once
    job: marshal
    text: <them> lost an army once, and will not lead another. Lends outsiders arms, mules and excellent advice, against a fifth of what they find.
    needs: [large]
  - id: must-outdo-everything
    job: burgomaster
    text: <them> must outdo <other.ruler> of <other> in everything. Pays <coins 250> for any live monster bigger than whatever they have there.
    needs: [large]
    cast: {other: settlement}
  - id: survived-poisonings-eats
    job: viceroy
    text: <them> has survived five poisonings and eats only what travellers have in their packs. Pays <coins 20> for a stale ration, and talks freely over it.
    needs: [large]
  - id: walks-bounds-nightly
    job: warden
    text: <them> walks the bounds nightly and knows every dog by name. Asks armed strangers to stand one night's watch, and afterwards takes their word against anyone's.
  - id: stone-deaf-rules
    job: magistrate
    never: [hamlet]
    text: <them> is stone deaf, and rules on the look of the parties, whom the clerk coaches at <coins 10>. Anyone bringing a cure gets a year's immunity from the law.
  - id: stroke-speaks-only
    job: abbot
    text: <them> has had a stroke, and speaks only with great labour. Wants a runaway novice, who always understood, fetched from <other>, <other.way>, for <coins 80>.
    cast: {other: settlement}
  - id: retired-adventurer-most
    job: protector
    text: <them> is a retired adventurer with one of most things. Lends <coins 100> to any party with a sensible plan, and tears up the others aloud.
  - id: refers-question-sacred
    job: augur
    text: <them> refers every question to a sacred hen, and is skilled at placing the corn. The hen is dying. A discreet, exact replacement is worth <coins 70>.
  - id: everything-counted-posts
    job: prefect
    never: [hamlet]
    text: <them> has everything counted, and posts the totals daily. Pays <coins 40> for an exact census of <lair>, <lair.way>, and docks it for estimates.
    cast: {lair: lair}
  - id: takes-orders-dead
    job: seneschal
    text: <them> takes orders from a dead predecessor, whose skull sits on the desk and is usually right. It wants to see <mark>, <mark.way>; bearers get <coins 60>.
    cast: {mark: landmark}
  - id: holds-office-until
    job: chief
    text: <them> holds office until beaten at wrestling, and is sixty and tired. Will pay a stranger <coins 90> to injure, slightly, the fool who is likely to win next.
  - id: once-hanged-wrong
    job: justice
    text: <them> once hanged the wrong man, and is sick before every sentence. Privately pays <coins 50> to have any doubtful case looked into by strangers.
  - id: once-let-weeping
    job: keeper
    text: <them> once let in a weeping stranger after dark, and lost nine people by it. Night arrivals must now grip cold iron and say their mothers' names.
  - id: sent-negotiate-last
    job: envoy
    text: <them> was sent to negotiate with the last ruler, found none, and stayed. Needs letters taken to <faction.leader> at <faction.seat>, and pays <coins 50> for each reply.
    cast: {faction: faction}
  - id: died-last-winter
    job: councillor
    text: <them> died last winter, and has gone on working because nobody else will. Sits far from the fire. Wants a successor found and taught, and offers <coins 100> and the house.
  - id: took-charge-during
    job: physician
    text: <them> took charge during a plague and has not declared it over. Visitors are stripped, smoked and inspected. Pays <coins 30> for any venomous creature, bottled.
  - id: led-revolt-against
    job: tribune
    text: <them> led the revolt against the old lord and now lives, uneasily, in his stable. Pays <coins 120> to anyone who will go through the house first. It has three crossbow traps, each <damage 1d6>.
  - id: requires-bargain-sung
    job: arbiter
    text: <them> requires every bargain to be sung before witnesses, and enforces whatever they remember. Pays <coins 25> for a new tune, since all the old ones are taken.
  - id: claims-everything-tide
    job: harbourmaster
    text: <them> claims everything that the tide touches, and has been seen helping it with a bucket. Lends a boat to anyone who will split their salvage evenly.
    needs: [coast]
  - id: tends-common-fuel
    job: fire-keeper
    text: <them> tends the common fuel stack, and punishes by withholding from it. Guests owe an armful of fuel; a sledge-load buys a vote.
    climates: [cold]
  - id: shares-cistern-cupful
    job: water-judge
    text: <them> shares out the cistern by the cupful and drinks last, in public. Offers <coins 300> and a daily jar for life to the finder of a new spring.
    climates: [arid]
    never: [river, shore, wet, oasis]
  - id: rules-long-rains
    job: rain-caller
    text: <them> rules for as long as the rains come on time, and is drowned if they fail. Keeps <coins 150> ready for an escort out, at an hour's notice.
    climates: [tropical]
