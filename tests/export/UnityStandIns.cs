// Declarations with the signatures in Unity's scripting reference, for what the exports call, and
// just enough behind them to play a course: every collider is a box, and a body moves along x and then y.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class SerializeField : Attribute { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type component) { } }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => new Vector2(0, 0);
        public float magnitude => (float)Math.Sqrt(x * x + y * y);
        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float d) => new Vector2(a.x * d, a.y * d);
        public static bool operator ==(Vector2 a, Vector2 b) => (a - b).magnitude < 1e-5f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public override bool Equals(object other) => other is Vector2 v && x == v.x && y == v.y;
        public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode();
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) =>
            new Vector3(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t);
    }

    public struct Quaternion { public static Quaternion identity => default(Quaternion); }
    public static class Time { public static float deltaTime, fixedDeltaTime, timeScale = 1; }
    public static class Random { public static float value => 0.5f; }
    public static class Debug { public static void LogWarning(object message, Object context) => Console.WriteLine("WARNING " + message); }

    public class Object
    {
        public static readonly List<GameObject> Instances = new List<GameObject>();
        public static void Destroy(Object target) => Instances.Remove(target as GameObject);
        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object
        {
            Instances.Add(new GameObject { transform = { position = position } });
            return Instances[Instances.Count - 1] as T;
        }
    }

    public sealed class GameObject : Object
    {
        public Component Other;
        public Transform transform { get; } = new Transform();
        public T[] GetComponentsInChildren<T>() => new T[0];
    }

    public class Component : Object
    {
        public GameObject gameObject { get; set; }
        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => (T)(object)gameObject.Other;
    }

    public class MonoBehaviour : Component { }
    public class Transform : Component { public Vector3 position { get; set; } }
    public class Renderer : Component { public bool forceRenderingOff { get; set; } }
    public class Collider2D : Component { public Vector2 Min, Max; }

    public sealed class Camera : Component
    {
        public static Camera main => null;
        public Vector3 ViewportToWorldPoint(Vector3 position) => position;
    }

    public enum RigidbodyType2D { Dynamic, Kinematic, Static }
    public enum RigidbodyInterpolation2D { None, Interpolate, Extrapolate }

    public enum CollisionDetectionMode2D { Discrete, Continuous }
    public sealed class PhysicsMaterial2D : Object { public float friction { get; set; } }

    public struct ContactPoint2D
    {
        public Vector2 normal { get; set; }
        public bool enabled { get; set; }
    }

    public sealed class Rigidbody2D : Component
    {
        const float Slop = 0.0001f;

        // Each solid, as the places that it keeps the body's position out of.
        public readonly List<Collider2D> Solids = new List<Collider2D>();
        public Vector2 Position, Speeds;
#if UNITY_6000_0_OR_NEWER
        public Vector2 linearVelocity { get => Speeds; set => Speeds = value; }
#else
        public Vector2 velocity { get => Speeds; set => Speeds = value; }
#endif
        public RigidbodyType2D bodyType { get; set; }
        public RigidbodyInterpolation2D interpolation { get; set; }
        public CollisionDetectionMode2D collisionDetectionMode { get; set; }
        public PhysicsMaterial2D sharedMaterial { get; set; }
        public float gravityScale { get; set; } = 1;
        public bool freezeRotation { get; set; }

        bool InRows(Collider2D solid) => Position.y > solid.Min.y + Slop && Position.y < solid.Max.y - Slop;
        bool InColumns(Collider2D solid) => Position.x > solid.Min.x + Slop && Position.x < solid.Max.x - Slop;

        static void Move(ref float at, ref float speed, float delta, IEnumerable<float> lows, IEnumerable<float> highs)
        {
            float from = at, wanted = at + speed * delta;
            at = lows.Where(low => low > from - Slop).Append(wanted).Min();
            at = highs.Where(high => high < from + Slop).Append(at).Max();
            speed = at == wanted ? speed : 0;
        }

        public void Simulate(float delta)
        {
            Speeds.y -= 9.81f * gravityScale * delta;
            var met = Solids.FindAll(InRows);
            Move(ref Position.x, ref Speeds.x, delta, met.Select(solid => solid.Min.x), met.Select(solid => solid.Max.x));
            met = Solids.FindAll(InColumns);
            Move(ref Position.y, ref Speeds.y, delta, met.Select(solid => solid.Min.y), met.Select(solid => solid.Max.y));
        }

        public int GetContacts(List<ContactPoint2D> contacts)
        {
            contacts.Clear();
            Action<bool, float, float, float> note = (isBeside, gap, x, y) =>
            {
                if (isBeside && Math.Abs(gap) < Slop)
                    contacts.Add(new ContactPoint2D { normal = new Vector2(x, y), enabled = true });
            };
            foreach (var solid in Solids)
            {
                note(InRows(solid), Position.x - solid.Min.x, -1, 0);
                note(InRows(solid), Position.x - solid.Max.x, 1, 0);
                note(InColumns(solid), Position.y - solid.Min.y, 0, -1);
                note(InColumns(solid), Position.y - solid.Max.y, 0, 1);
            }
            return contacts.Count;
        }
    }

    public static class Input
    {
        public static Vector2 Stick;
        public static bool Jump;
        public static bool GetButton(string buttonName) => buttonName == "Jump" && Jump;
        public static float GetAxisRaw(string axisName) => axisName == "Horizontal" ? Stick.x : Stick.y;
    }
}

namespace UnityEngine.InputSystem
{
    public class ButtonControl { public bool isPressed { get; set; } }

    public class StickControl
    {
        public Vector2 ReadUnprocessedValue() => new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
    }

    public class Gamepad
    {
        public static Gamepad current => new Gamepad();
        public StickControl leftStick => new StickControl();
        public ButtonControl buttonSouth => new ButtonControl { isPressed = Input.Jump };
    }

    public class Keyboard
    {
        public static Keyboard current => null;
        public ButtonControl leftArrowKey, rightArrowKey, upArrowKey, downArrowKey, spaceKey;
    }
}
