// Plays each of plays.txt among the stand-ins; see courses.js.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Sinerun;
using UnityEngine;

static class UnityCourses
{
    const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    static void Send(object script, string message) => script.GetType().GetMethod(message, Hidden).Invoke(script, null);

    static float PixelsPerUnit(Type script) => (float)(double)script.GetField("PixelsPerUnit", Hidden).GetValue(null);

    static void Play(int number, float[] numbers, int rate)
    {
        var type = Type.GetType($"Tuning{numbers[0]}.SinerunPlayer");
        float unit = PixelsPerUnit(type), width = numbers[1], height = numbers[2];
        var body = new Rigidbody2D { Position = new Vector2(numbers[3], -numbers[4]) * (1 / unit) };
        int at = 6;
        for (; at < 6 + 4 * numbers[5]; at += 4)
        {
            float x = numbers[at], y = numbers[at + 1];
            body.Solids.Add(new Collider2D
            {
                Min = new Vector2(x - width / 2, -y - numbers[at + 3] - height) * (1 / unit),
                Max = new Vector2(x + numbers[at + 2] + width / 2, -y) * (1 / unit),
            });
        }
        int ticks = (numbers.Length - at) / 3;
        var player = (MonoBehaviour)Activator.CreateInstance(type);
        player.gameObject = new GameObject { Other = body };
        Console.Write($"play {number}");
        for (int frame = 0; frame * 60 < ticks * rate; frame++)
        {
            int row = at + 3 * (frame * 60 / rate);
            Input.Stick = new Vector2(numbers[row], -numbers[row + 1]);
            Input.Jump = numbers[row + 2] == 1;
            Send(player, "FixedUpdate");
            body.Simulate(Time.fixedDeltaTime);
            Console.Write($" {body.Position.x * unit} {-body.Position.y * unit}");
        }
        Console.WriteLine();
    }

    // A subclass with an Update of its own.
    class Hero : SinerunPlayer
    {
        protected override void Update() => base.Update();
    }

    static void Expect(float got, float wanted, float tolerance, string what)
    {
        if (!(Math.Abs(got - wanted) <= tolerance))
            Console.WriteLine($"ERROR: {what} is {got}, not {wanted}");
    }

    // `step` is one FixedUpdate. The figures are in px, of which the article's values have 16 to a unit.
    static void TryOut(MonoBehaviour script, Action<Rigidbody2D> step, int rate)
    {
        var body = new Rigidbody2D();
        body.Solids.Add(new Collider2D { Min = new Vector2(-99, -9), Max = new Vector2(99, 0) });
        script.gameObject = new GameObject { Other = body };
        Input.Stick = Vector2.zero;
        Input.Jump = false;
        Func<float> highest = () => Enumerable.Range(0, 2 * rate).Max(frame =>
        {
            step(body);
            body.Simulate(Time.fixedDeltaTime);
            return body.Position.y * 16;
        });
        Expect(highest(), 0, 0, "the height at rest");
        body.Speeds.x = 800f / 16;
        highest();
        Expect(body.Position.x * 16, 85, 10, "the slide from 800 px/s");
        body.Speeds.y = 600f / 16;
        Expect(highest(), 140, 8, "the rise from 600 px/s");

        var owner = script is Hero ? typeof(SinerunPlayer) : script.GetType();
        owner.GetField("mover", Hidden).SetValue(script, null); // as a recompile does
        highest();
        Input.Jump = true;
        Expect(highest(), 72, 1, "a jump after a recompile");
        Input.Jump = false;
        highest();
        if (!(script is Hero))
            return;
        Input.Jump = true;
        Send(script, "Update");
        Input.Jump = false;
        Expect(highest(), 30, 10, "a tap between two time steps");
    }

    static void TryWave()
    {
        var spawner = new SinerunSpawner();
        Func<string, FieldInfo> field = name => typeof(SinerunSpawner).GetField(name, Hidden);
        Send(spawner, "OnValidate");
        Expect((float)(double)field("enemyHeight").GetValue(spawner) * 16, 32.016f, 0.001f, "the wave's height");
        Expect((float)(double)field("enemyPeriod").GetValue(spawner) * 60, 100.515f, 0.001f, "the wave's period");
        field("enemyHeight").SetValue(spawner, 2 * (double)field("enemyHeight").GetValue(spawner));
        Send(spawner, "OnValidate");
        Expect((float)(double)field("enemyVspeed").GetValue(spawner), 15, 0.001f, "vspeed for twice the height");
        Expect((float)(double)field("enemyAmplitude").GetValue(spawner), 1, 0.001f, "amplitude for twice the height");
    }

    static void SendEnemies(int rate)
    {
        float unit = PixelsPerUnit(typeof(SinerunSpawner));
        var spawner = new SinerunSpawner { gameObject = new GameObject() };
        spawner.transform.position = new Vector3(100, -150, 0) * (1 / unit);
        typeof(SinerunSpawner).GetField("enemyPrefab", Hidden).SetValue(spawner, new GameObject());
        for (int frame = 0; frame < rate; frame++)
            Send(spawner, "Update");
        var places = UnityEngine.Object.Instances.Select(enemy => enemy.transform.position * unit);
        Console.WriteLine("enemies " + string.Join(" ", places.Select(place => $"{place.x} {-place.y}")));
        Send(spawner, "OnDestroy");
        if (UnityEngine.Object.Instances.Count > 0)
            Console.WriteLine("ERROR: enemies outlive their spawner");
    }

    static void Main(string[] arguments)
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        int rate = int.Parse(arguments[0]), number = 0;
        Time.deltaTime = Time.fixedDeltaTime = 1f / rate;
        foreach (var line in File.ReadLines("plays.txt"))
            Play(number++, line.Split(' ').Select(float.Parse).ToArray(), rate);
        SendEnemies(rate);
        var hero = new Hero();
        var mover = new SinerunMover();
        TryOut(hero, body => Send(hero, "FixedUpdate"), rate);
        TryOut(mover, body => body.Speeds = mover.Step(0, Input.Jump, Time.fixedDeltaTime), rate);
        TryWave();
    }
}
