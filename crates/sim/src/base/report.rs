//! Messages about what happened in a tick, read by sound, particles, notifications and the story.

use archipelago_content::{
    BodyKindId, ConversationId, CutsceneId, EventId, GoalId, ItemId, LandmarkId, LevelId, Moment,
    ObjectId, PropId, PuzzleId, RecipeId, SetPieceId, SoundId, SpeciesId, Stack, WeatherId,
    level::Role,
};
use bevy_ecs::prelude::*;
use bevy_math::prelude::*;

use super::{location::ThingId, vitals::Need};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Report {
    /// Something that is only heard and seen, at the player's position. It needs no variant of its own.
    Cue(Moment),
    /// The same, at a position.
    CueAt(Moment, Vec2),
    ItemPickedUp {
        stack: Stack,
        at: Vec2,
    },
    /// A drop flew to the player.
    LootCollected {
        stack: Stack,
        at: Vec2,
    },
    PropGathered {
        thing: ThingId,
        stack: Stack,
        at: Vec2,
    },
    /// A gift, a filled bottle, or something taken back into the pack.
    ItemReceived(Stack),
    ItemDropped {
        thing: ThingId,
        from: Vec2,
    },
    ItemConsumed(ItemId),
    ItemCrafted(Stack),
    /// So many of an item were set out over the island.
    FindsAppeared(Stack),
    /// Something is gone for good: an ingredient, fuel, bait, compost, a shot, or a find left lying.
    ItemSpent(Stack),
    /// A station has begun to work on this.
    WorkStarted(Stack),
    WorkCollected(Stack),
    FoodSpoiled {
        stack: Stack,
        into: Option<ItemId>,
        is_carried: bool,
    },
    FishCaught {
        fish: ItemId,
        at: Vec2,
    },
    FishEscaped {
        at: Vec2,
    },
    PieceBattered {
        thing: ThingId,
        at: Vec2,
        is_broken: bool,
    },
    /// A fire near the player has burnt its last fuel, or been rained out.
    FireWentOut {
        at: Vec2,
    },
    PlayerSoaked,
    RestCutShort,
    WeatherComing(WeatherId),
    WaterDrunk {
        at: Vec2,
    },
    BottlesFilled,
    Swung,
    Spun,
    Dodged,
    PropStruck {
        thing: ThingId,
        kind: PropId,
        at: Vec2,
    },
    PropFelled {
        thing: ThingId,
        kind: PropId,
        at: Vec2,
    },
    PropPlaced {
        thing: ThingId,
        kind: PropId,
        at: Vec2,
    },
    /// A prop was spawned because its `when` condition became true.
    PropAppeared {
        thing: ThingId,
        at: Vec2,
    },
    /// A prop was despawned by its `when`. `object` is its id in Tiled, since its entity is gone.
    PropVanished {
        object: u32,
        at: Vec2,
    },
    CreatureAppeared {
        thing: ThingId,
        at: Vec2,
    },
    /// A creature left the calm stance, to attack or flee.
    CreatureRoused {
        thing: ThingId,
        kind: SpeciesId,
        at: Vec2,
    },
    CreatureWoundUp {
        kind: SpeciesId,
        at: Vec2,
    },
    CreatureLunged {
        kind: SpeciesId,
        sound: Option<SoundId>,
        at: Vec2,
    },
    CreatureHurt {
        thing: ThingId,
        kind: SpeciesId,
        at: Vec2,
    },
    CreatureDied {
        kind: SpeciesId,
        at: Vec2,
    },
    BlowBlocked {
        at: Vec2,
    },
    MissileBurst {
        at: Vec2,
    },
    PlayerStruck,
    ConversationBegan(ConversationId),
    ConversationEnded(ConversationId),
    Replied(ConversationId, usize),
    CutsceneEnded(CutsceneId),
    CreditsEnded,
    HeartWon,
    PackGrew,
    /// The player operated a puzzle piece, such as a dial, a mirror or a lever.
    PieceWorked {
        thing: ThingId,
        role: Role,
        at: Vec2,
    },
    BlockPushed {
        thing: ThingId,
        from: Vec2,
    },
    NoteSounded {
        note: u8,
        by: NoteSource,
        at: Vec2,
    },
    /// Feedback on whether one part of a puzzle's answer was right.
    Marked {
        is_right: bool,
        at: Vec2,
    },
    PuzzleFailed,
    PuzzleSketched(PuzzleId),
    PuzzleSolved(PuzzleId),
    MazeEntered,
    SetPieceBegan,
    SetPieceEnded {
        is_won: bool,
    },
    /// The player is back on an island. `won` is the set piece, if won in this or an earlier visit.
    SetPieceLeft {
        won: Option<SetPieceId>,
    },
    BodyKnocked {
        kind: BodyKindId,
        at: Vec2,
    },
    BodyPenned {
        is_wanted: bool,
        at: Vec2,
    },
    /// A star was collected. `streak` counts those collected in quick succession just before it.
    StarTaken {
        streak: u8,
        at: Vec2,
    },
    SledLaunched,
    SledLanded,
    BoatHoled,
    KrakenRose,
    CheckpointPassed,
    HazardSighted(Sighting),
    MissileErupted {
        at: Vec2,
    },
    NeedRanLow(Need),
    NeedRanOut(Need),
    /// The player took damage from hunger, thirst or cold.
    PlayerHurt,
    PlayerDied,
    PlayerWoke {
        left_bundle: bool,
    },
    PlayerRescued,
    HoleDug {
        nearness: Nearness,
        at: Vec2,
    },
    /// What the `dig` area of this name hid has come to light.
    DugUp(ObjectId),
    IslandReached(LevelId),
    DawnBroke,
    NightFell,
    LandmarkFound(LandmarkId),
    RecipeDiscovered(RecipeId),
    GoalMet(GoalId),
    EventHappened(EventId),
    /// All the creatures of the spawner of this name are dead.
    SpawnerCleared(ObjectId),
    Refused(Refusal),
}

/// How near a hole is to what is buried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nearness {
    Cold,
    Warm,
    Hot,
    Found,
}

/// Why the player's action was rejected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    PackFull,
    MissingIngredients,
    NeedsFire,
    /// The door needs this key.
    Locked(ItemId),
    /// The puzzle's clue shows only after dark.
    NeedsNight,
    NotNeeded,
    /// The creature can be hurt only after it misses.
    Guarded,
    WrongTool(PropId),
    GroundIsTidal,
    /// A block would be pushed into the sea.
    TideIsIn,
    NoRoom,
    KeepClear,
    AlreadyMade,
    TooPrecious,
    InASetPiece,
    NeedsStation(PropId),
    StationBusy,
    NeedsFuel,
    FireIsFull,
    TooWetToBurn,
    NeedsWater,
    NeedsTidalGround,
    WrongGround,
    NothingGrowing,
    NoAmmo(ItemId),
    KeptForStory,
    TooWeakToRest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteSource {
    Pipe,
    Key,
    /// A hummed hint of the note that comes next.
    Prompt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub is_tentacle: bool,
    /// 0 to port, 1 dead ahead and 2 to starboard.
    pub bearing: usize,
}
