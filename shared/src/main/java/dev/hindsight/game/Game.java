package dev.hindsight.game;

import static dev.hindsight.engine.ecs.Schedule.authoritative;
import static dev.hindsight.engine.ecs.Schedule.predicted;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.EventExpirySystem;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.interest.Hidden;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.Gaze;
import dev.hindsight.engine.rewind.GazeSystem;
import dev.hindsight.game.air.GlideSystem;
import dev.hindsight.game.air.GrappleSystem;
import dev.hindsight.game.air.Grappling;
import dev.hindsight.game.air.RopeSystem;
import dev.hindsight.game.area.AreaSystem;
import dev.hindsight.game.area.PulseSystem;
import dev.hindsight.game.body.Lifetime;
import dev.hindsight.game.body.LifetimeSystem;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Flight;
import dev.hindsight.game.combat.FlightSystem;
import dev.hindsight.game.combat.FreezeSystem;
import dev.hindsight.game.combat.HazardSystem;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthSystem;
import dev.hindsight.game.combat.HitscanSystem;
import dev.hindsight.game.combat.KnockbackSystem;
import dev.hindsight.game.combat.LaunchSystem;
import dev.hindsight.game.combat.RecoverySystem;
import dev.hindsight.game.combat.ShotDamageSystem;
import dev.hindsight.game.combat.SpellSystem;
import dev.hindsight.game.combat.SplashSystem;
import dev.hindsight.game.credit.AccuracySystem;
import dev.hindsight.game.credit.ChargeSystem;
import dev.hindsight.game.credit.ObjectiveTimeSystem;
import dev.hindsight.game.credit.PostSystem;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Miss;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Tracer;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.hero.Barrier;
import dev.hindsight.game.hero.BarrierBreakSystem;
import dev.hindsight.game.hero.BarrierSystem;
import dev.hindsight.game.hero.BlinkSystem;
import dev.hindsight.game.hero.BurstSystem;
import dev.hindsight.game.hero.Heroes;
import dev.hindsight.game.hero.IceBlockSystem;
import dev.hindsight.game.hero.IceWallSystem;
import dev.hindsight.game.hero.LandingSystem;
import dev.hindsight.game.hero.LeapSystem;
import dev.hindsight.game.hero.Leaping;
import dev.hindsight.game.hero.MarchSystem;
import dev.hindsight.game.hero.Sentry;
import dev.hindsight.game.hero.SentrySystem;
import dev.hindsight.game.hero.ShieldSystem;
import dev.hindsight.game.hero.SummonSystem;
import dev.hindsight.game.hero.WreckSystem;
import dev.hindsight.game.hero.ZoomSystem;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.KitSystem;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.kit.Roster;
import dev.hindsight.game.kit.Ultimate;
import dev.hindsight.game.match.DeathSystem;
import dev.hindsight.game.match.HealthPack;
import dev.hindsight.game.match.HealthPackSystem;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchSystem;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Posted;
import dev.hindsight.game.match.ScoreSystem;
import dev.hindsight.game.match.SpawnRoomSystem;
import dev.hindsight.game.match.SpawnSystem;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.game.movement.CarrySystem;
import dev.hindsight.game.movement.Eye;
import dev.hindsight.game.movement.EyeSystem;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.MovementSystem;
import dev.hindsight.game.movement.SolidSystem;
import dev.hindsight.game.movement.SteeringSystem;
import dev.hindsight.game.movement.ZoneSystem;
import dev.hindsight.game.presence.ActivitySystem;
import dev.hindsight.game.presence.IdleSystem;
import dev.hindsight.game.weapon.OverdriveSystem;
import dev.hindsight.game.weapon.Overdriven;
import dev.hindsight.game.weapon.Scope;
import dev.hindsight.game.weapon.ScopeSystem;
import dev.hindsight.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The heroes, the components that frames hold, and the systems of a tick. */
public final class Game {
    private static final List<ComponentType<?>> COMPONENTS = List.of(
            Pose.TYPE,
            Event.TYPE,
            Shot.TYPE,
            Hit.TYPE,
            Use.TYPE,
            Blast.TYPE,
            Death.TYPE,
            Motion.TYPE,
            Eye.TYPE,
            Gaze.TYPE,
            Kit.TYPE,
            Health.TYPE,
            Status.TYPE,
            Shape.TYPE,
            Team.TYPE,
            Player.TYPE,
            Origin.TYPE,
            Lifetime.TYPE,
            Flight.TYPE,
            Solid.TYPE,
            Sentry.TYPE,
            Barrier.TYPE,
            Leaping.TYPE,
            Match.TYPE,
            HealthPack.TYPE,
            Hidden.TYPE,
            Noise.TYPE,
            Tracer.TYPE,
            Miss.TYPE,
            Ultimate.TYPE,
            Posted.TYPE,
            Scope.TYPE,
            Overdriven.TYPE,
            Grappling.TYPE);

    /** One tick, top to bottom. A client runs only the predicted steps. */
    private static final Schedule TICK = Schedule.of(
            predicted(SolidSystem.SYSTEM),
            predicted(CarrySystem.SYSTEM),
            // Abilities
            predicted(KitSystem.SYSTEM),
            predicted(ScopeSystem.SYSTEM),
            predicted(ZoomSystem.SYSTEM),
            predicted(OverdriveSystem.SYSTEM),
            predicted(HitscanSystem.SYSTEM),
            predicted(LaunchSystem.SYSTEM),
            predicted(BlinkSystem.SYSTEM),
            predicted(SummonSystem.SYSTEM),
            predicted(ShieldSystem.SYSTEM),
            predicted(LeapSystem.SYSTEM),
            predicted(BurstSystem.SYSTEM),
            predicted(IceBlockSystem.SYSTEM),
            predicted(IceWallSystem.SYSTEM),
            predicted(AreaSystem.SYSTEM),
            predicted(GrappleSystem.SYSTEM),
            // Travel
            predicted(SteeringSystem.SYSTEM),
            predicted(GlideSystem.SYSTEM),
            predicted(RopeSystem.SYSTEM),
            predicted(MarchSystem.SYSTEM),
            predicted(MovementSystem.SYSTEM),
            predicted(ZoneSystem.SYSTEM),
            predicted(EyeSystem.SYSTEM),
            predicted(BarrierSystem.SYSTEM),
            predicted(LandingSystem.SYSTEM),
            predicted(FlightSystem.SYSTEM),
            // Damage and healing, which are never predicted
            authoritative(SentrySystem.SYSTEM),
            authoritative(PulseSystem.SYSTEM),
            authoritative(ShotDamageSystem.SYSTEM),
            authoritative(SplashSystem.SYSTEM),
            authoritative(HazardSystem.SYSTEM),
            authoritative(RecoverySystem.SYSTEM),
            authoritative(HealthPackSystem.SYSTEM),
            authoritative(SpawnRoomSystem.SYSTEM),
            authoritative(HealthSystem.SYSTEM),
            authoritative(FreezeSystem.SYSTEM),
            authoritative(SpellSystem.SYSTEM),
            authoritative(KnockbackSystem.SYSTEM),
            authoritative(WreckSystem.SYSTEM),
            authoritative(BarrierBreakSystem.SYSTEM),
            authoritative(ScoreSystem.SYSTEM),
            authoritative(AccuracySystem.SYSTEM),
            authoritative(ObjectiveTimeSystem.SYSTEM),
            authoritative(ChargeSystem.SYSTEM),
            authoritative(DeathSystem.SYSTEM),
            // The match. The systems of the modes come first.
            authoritative(MatchSystem.SYSTEM),
            authoritative(SpawnSystem.SYSTEM),
            authoritative(PostSystem.SYSTEM),
            authoritative(GazeSystem.of(Command.TYPE, Buttons.AIMED)),
            authoritative(ActivitySystem.SYSTEM),
            authoritative(IdleSystem.SYSTEM),
            predicted(LifetimeSystem.SYSTEM),
            predicted(EventExpirySystem.SYSTEM));

    public static final Game STANDARD = new Game(Heroes.ALL, Modes.STANDARD, COMPONENTS, TICK);

    public final List<Hero> heroes;
    public final Modes modes;
    public final Schema schema;
    public final InputType input;
    public final Schedule schedule;
    private final List<ComponentType<?>> components;
    private final Schedule systems;

    private Game(List<Hero> heroes, Modes modes, List<ComponentType<?>> components, Schedule systems) {
        this.heroes = List.copyOf(heroes);
        this.components = List.copyOf(components);
        this.modes = modes;
        this.systems = systems;
        schedule = modes.addSystemsTo(systems);
        List<String> heroNames = new ArrayList<>();
        List<String> abilityNames = new ArrayList<>(List.of("world"));
        int slots = 0;
        for (Hero hero : heroes) {
            heroNames.add(hero.name);
            hero.abilities.forEach(ability -> abilityNames.add(ability.name));
            slots = Math.max(slots, hero.abilities.size());
        }
        input = new InputType(Command.TYPE, Buttons.count(slots), Buttons.AIMED);
        schema = new Schema(
                modes.addComponentsTo(components),
                Map.of(
                        Roster.HEROES,
                        heroNames,
                        Event.ABILITIES,
                        abilityNames,
                        Match.MODES,
                        modes.storedNames(),
                        Roster.SLOTS,
                        Kits.readyTickNames(slots)));
    }

    public Game withHero(Hero hero) {
        List<Hero> more = new ArrayList<>(heroes);
        more.add(hero);
        return new Game(more, modes, components, systems);
    }

    public Game withMode(Mode mode) {
        return new Game(heroes, modes.with(mode), components, systems);
    }

    public Game withComponent(ComponentType<?> type) {
        List<ComponentType<?>> more = new ArrayList<>(components);
        more.add(type);
        return new Game(heroes, modes, more, systems);
    }

    /** Adds a predicted system after the other abilities. */
    public Game withAbilitySystem(GameSystem system) {
        return new Game(heroes, modes, components, systems.insertedBefore(SteeringSystem.SYSTEM, predicted(system)));
    }

    /** The hero's place in the roster, or -1. */
    public int heroIndex(String name) {
        for (int index = 0; index < heroes.size(); index++) {
            if (heroes.get(index).name.equals(name)) {
                return index;
            }
        }
        return -1;
    }

    /** What the engine is given, to play this game on a level. */
    public GameDefinition on(Level level, int seed) {
        return new Shooter(this, level, seed);
    }
}
